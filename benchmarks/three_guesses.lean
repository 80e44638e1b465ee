/-! The three-guess count on arrays, in core Lean, for `#eval`. `native.py` adds the command. -/

/-- Moves each wrong entry of the guess to the next wrong position. -/
def nextGuess (secret guess : Array Nat) : Array Nat :=
  let wrong := (Array.range secret.size).filter fun i => guess[i]! != secret[i]!
  wrong.size.fold (init := guess) fun j _ next =>
    next.set! wrong[(j + 1) % wrong.size]! guess[wrong[j]!]!

def solvedInThree (secret : Array Nat) : Bool :=
  let second := nextGuess secret (Array.range secret.size)
  second != secret && nextGuess secret second == secret

/-- Counts over every order of the last `free` entries. -/
def countOrders (secret : Array Nat) : (free : Nat) → Nat
  | 0 => (solvedInThree secret).toNat
  | free + 1 =>
    let first := secret.size - (free + 1)
    (free + 1).fold (init := 0) fun j _ total =>
      total + countOrders (secret.swapIfInBounds first (first + j)) free

def threeGuesses (n : Nat) : Nat := countOrders (Array.range n) n
