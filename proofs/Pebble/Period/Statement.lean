import Pebble.Formula
import Pebble.Nim.Statement

/-! What is claimed about the least period. Besides the game and its nim values, this file imports only the
formula, as a program. `Pebble/Period/Main.lean` proves each claim but `WardOffTheLine`, which is open. -/

namespace Pebble

open Stages

/-- The greatest common divisor of the sums that the period divides. By `classOf_correct`, `classOf` names those. -/
def sumsGcd (a b c : Nat) : Nat :=
  let (p, q, r) := classOf a b c
  Nat.gcd (if p then a + b else 0) (Nat.gcd (if q then a + c else 0) (if r then b + c else 0))

/-- The least period is that greatest common divisor. -/
def Ward (a b c : Nat) : Prop := ∀ s, periodDivides a b c s ↔ sumsGcd a b c ∣ s

/-- Case II of Ward's conjecture. It is not proved. -/
def WardOffTheLine : Prop := ∀ a b c, 0 < a → a < b → b < c → a + b ≠ c → Ward a b c

/-- The winding `h` of the formula. -/
def windingOf (a b c : Nat) : Vec :=
  let m := primitive a b c
  winding m (if inLens m.x m.y m.z then lensVectors m.x m.y m.z else outerVectors m)

/-- Write the shortest even vector along `h` in the basis of the three sums. If two coordinates have the same sign, so
that `h` allows the third sum alone, the slack is their greatest common divisor. Otherwise it is 1. -/
def slack (h : Vec) : Nat :=
  let α := h.y + h.z - h.x
  let β := h.z + h.x - h.y
  let γ := h.x + h.y - h.z
  let ratio (p q r : Int) := Int.gcd p q / Int.gcd (Int.gcd p q) r
  if 0 < α * β then ratio α β γ else if 0 < β * γ then ratio β γ α else if 0 < γ * α then ratio γ α β else 1

/-- The least period is `sumsGcd / π`, where `π` divides the slack. -/
def WardUpToSlack (a b c : Nat) : Prop :=
  periodDivides a b c (sumsGcd a b c) ∧ ∀ s, periodDivides a b c s → sumsGcd a b c ∣ s * slack (windingOf a b c)

/-- From the pile `n`, sums of two moves can be added `t` times, through losers only. -/
def climbs (a b c : Nat) : Nat → Nat → Bool
  | 0, n => loses a b c n
  | t + 1, n => loses a b c n && [a + b, a + c, b + c].any fun s => climbs a b c t (n + s)

/-- The game is outside the lenses, or else it is off the line and sums can be added to pile 0 for ever. -/
def Covered (a b c : Nat) : Prop := inLens a b c = false ∨ a + b ≠ c ∧ ∀ t, climbs a b c t 0 = true

/-- Those games have the least period of the conjecture, up to a divisor of the slack. -/
def LeastPeriodBound : Prop := ∀ a b c, 0 < a → a < b → b < c → Covered a b c → WardUpToSlack a b c

/-- So they have it if the slack is 1. -/
def LeastPeriodCertified : Prop := ∀ a b c, 0 < a → a < b → b < c → Covered a b c →
  slack (windingOf a b c) = 1 → Ward a b c

/-- And they have it if the period divides two or three sums. -/
def LeastPeriodOfTwoSums : Prop := ∀ a b c, 0 < a → a < b → b < c → Covered a b c →
  (periodDivides a b c (a + b) ∧ periodDivides a b c (a + c) ∨
    periodDivides a b c (a + b) ∧ periodDivides a b c (b + c) ∨
    periodDivides a b c (a + c) ∧ periodDivides a b c (b + c)) → Ward a b c

/-- The least period, where the theorems certify one: on the line, and outside the lenses if the slack is 1. -/
def periodOf (a b c : Nat) : Option Nat :=
  if a + b = c then
    let N := a * (b / (2 * a)) + min a (b % (2 * a))
    some (a * (2 * N + b) / Nat.gcd a N)
  else if inLens a b c = false ∧ slack (windingOf a b c) = 1 then some (sumsGcd a b c)
  else none

/-- Whatever `periodOf` gives is the least period, of the outcomes and of the nim values. -/
def PeriodOfCorrect : Prop := ∀ a b c p, 0 < a → a < b → b < c → periodOf a b c = some p →
  0 < p ∧ ∀ s, (periodDivides a b c s ↔ p ∣ s) ∧ (nimPeriodDivides a b c s ↔ p ∣ s)

end Pebble
