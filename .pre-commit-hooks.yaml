- id: preproof
  name: preproof
  description: Check the Lean statements that a commit affects on small cases.
  language: python
  entry: preproof check
  # The whole project is read, because an edit to one file can break a statement in another.
  args: [--changed-since, HEAD, .]
  pass_filenames: false
  files: \.(lean|tex|md)$
  require_serial: true
