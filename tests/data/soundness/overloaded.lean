/-! A name with two readings, of which the well typed one may meet the user's own instance. -/

namespace Own
def max (n : Nat) := n + 10
end Own
open Own

local instance (priority := low) : Max Nat := ⟨Nat.min⟩
theorem true_1 : max (5 : Nat) 2 = 5 := sorry
