"""What a Lean value is while its code is being emitted.

A number is a word and a truth value is a flag. A pair or a structure is a tuple, a subtype's value
is the value itself, and a proof is None. Functions and collections are Python objects that emit
code when they are used, so most never exist at run time. A `Type` packs a value into registers
where it has to cross a branch or a call.
"""
