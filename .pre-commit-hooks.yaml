- id: preproof
  name: preproof
  description: Check the Lean statements that a commit affects on small cases.
  language: python
  entry: preproof pre-commit
  files: \.(lean|tex|md)$
  require_serial: true
