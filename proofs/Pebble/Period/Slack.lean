import Pebble.Period.Statement
import Pebble.Period.Walk

/-! `dvd_slack`: the slack bounds how far the least period can fall below the allowed sums. It does not depend on the
scale or the sign of a winding (`slack_smul`), and all windings of one game have the same slack (`slack_eq`). -/

namespace Pebble.Period

open Walks Rotation

variable {G : Game} {h h' : Vec}

/-- The slack is 1 if some coordinate is 0, and otherwise it belongs to the one sum that is allowed. -/
theorem slack_cases (h : Vec) : (slack h = 1 ∧ ∃ k, coord h (next k) = 0) ∨
    ∃ k, 0 < coord h (next k) * coord h (prev k) ∧
      slack h = Int.gcd (coord h (next k)) (coord h (prev k)) /
        Int.gcd (Int.gcd (coord h (next k)) (coord h (prev k))) (coord h k) := by
  unfold slack
  dsimp only
  split
  next same => exact .inr ⟨.c, same, rfl⟩
  split
  next same => exact .inr ⟨.a, same, rfl⟩
  split
  next same => exact .inr ⟨.b, same, rfl⟩
  have : coord h .a = 0 ∨ coord h .b = 0 ∨ coord h .c = 0 := by
    simp only [same_sign, coord, entry, next, prev] at *
    omega
  rcases this with e | e | e
  · exact .inl ⟨rfl, .c, e⟩
  · exact .inl ⟨rfl, .a, e⟩
  · exact .inl ⟨rfl, .b, e⟩

/-- What divides the allowed sums divides every period times the slack. With two sums the slack is not needed. -/
theorem dvd_slack (winds : Winds G h) (cop : G.Coprime) (forkless : Forkless G) {P d : Int} (pos : 0 ≤ P)
    (repeats : G.Repeats P) (common : ∀ j, Allows h j → d ∣ sum G j) :
    d ∣ P * slack h ∧ ((∃ k, Allows h (next k) ∧ Allows h (prev k)) → d ∣ P) := by
  constructor
  · rcases slack_cases h with ⟨one, k, flat⟩ | ⟨k, same, e⟩
    · simpa [one] using dvd_of_two_sums winds cop forkless flat pos repeats common
    have allows : Allows h k := allows_iff.2 (by rw [same_sign] at same; omega)
    have dvd := sum_dvd winds cop forkless allows pos repeats
    have ne : coord h (next k) ≠ 0 := by rw [same_sign] at same; omega
    generalize coord h (next k) = α, coord h (prev k) = β, coord h k = γ at *
    have g0 : 0 < Int.gcd (Int.gcd α β) γ :=
      Int.gcd_pos_of_ne_zero_left _ (by have := Int.gcd_pos_of_ne_zero_left β ne; omega)
    obtain ⟨q, eq⟩ := Int.natCast_dvd_natCast.1 (Int.gcd_dvd_left (Int.gcd α β) γ)
    generalize Int.gcd (Int.gcd α β) γ = g at *
    rw [eq, Nat.mul_div_cancel_left _ g0] at e
    rw [eq, Int.natCast_mul, Int.mul_comm g, ← Int.mul_assoc] at dvd
    exact e ▸ Int.dvd_trans (common k allows) (Int.dvd_of_mul_dvd_mul_right (by omega) dvd)
  · intro ⟨k, one, two⟩
    suffices ∃ k, coord h (next k) = 0 from this.elim fun _ flat =>
      dvd_of_two_sums winds cop forkless flat pos repeats common
    by_cases flat : coord h k = 0
    · exact ⟨prev k, by simpa⟩
    refine ⟨k, ?_⟩
    suffices h = 0 by simp [this]
    refine zero_of_allows winds.closed fun j => ?_
    rcases eq_or_next_or_prev j k with rfl | rfl | rfl <;> try assumption
    simp [allows_iff] at one two ⊢
    omega

theorem slack_smul {k : Int} (ne : k ≠ 0) (h : Vec) : slack (k • h) = slack h := by
  have sign (p q : Int) : 0 < k * p * (k * q) ↔ 0 < p * q := by
    have square : 0 < k * k := same_sign.2 (by omega)
    rw [show k * p * (k * q) = k * k * (p * q) by grind, same_sign (p := k * k)]
    omega
  have ratio (p q r : Int) : Int.gcd (k * p) (k * q) / Int.gcd (Int.gcd (k * p) (k * q)) (k * r) =
      Int.gcd p q / Int.gcd (Int.gcd p q) r := by
    simp only [Int.gcd_eq_natAbs_gcd_natAbs, Int.natAbs_natCast, Int.natAbs_mul, Nat.gcd_mul_left]
    exact Nat.mul_div_mul_left _ _ (by omega)
  simp only [slack, Vec.smul_x, Vec.smul_y, Vec.smul_z, ← Int.mul_add, ← Int.mul_sub, sign, ratio]

/-- A winding that is not 0 is parallel to every other, since the period is not 2. -/
theorem cross_eq_zero_of_winds (cop : G.Coprime) (winds : Winds G h) (winds' : Winds G h') (ne : h ≠ 0) :
    h' ≠ 0 ∧ h.cross h' = 0 := by
  have not_all (all : ∀ j, G.Repeats (sum G j)) : False :=
    ne (zero_of_allows winds.closed fun j => (repeats_iff winds.1 j).1 (all j))
  have ne' : h' ≠ 0 := fun zero => not_all fun j => (repeats_iff winds'.1 j).2 (by simp [zero, allows_iff])
  obtain ⟨w, walk⟩ := winds.2 ne
  obtain ⟨w', walk'⟩ := winds'.2 ne'
  obtain ⟨k, allows⟩ := exists_allows h
  refine ⟨ne', cross_eq_zero k walk.2.1 walk'.2.1 ((parallel cop walk walk' (.refl 0) allows).resolve_right ?_)⟩
  exact fun ⟨odd, two⟩ => not_all fun j =>
    repeats_of_two two (Int.le_of_lt (sum_pos G j)) (by have := sum_even odd j; omega)

theorem slack_eq (cop : G.Coprime) (winds : Winds G h) (winds' : Winds G h') : slack h = slack h' := by
  by_cases zero : h = 0
  · rw [zero, Classical.byContradiction fun ne : h' ≠ 0 => (cross_eq_zero_of_winds cop winds' winds ne).1 zero]
  obtain ⟨ne', cross⟩ := cross_eq_zero_of_winds cop winds winds' zero
  obtain ⟨j, entry_ne⟩ : ∃ j, entry h j ≠ 0 := Classical.byContradiction fun none =>
    have all : ∀ j, entry h j = 0 := by simpa using none
    zero (Vec.ext (all .a) (all .b) (all .c))
  have parallel : entry h' j • h = entry h j • h' := by
    simp only [Vec.ext_iff, Vec.cross, Vec.zero_x, Vec.zero_y, Vec.zero_z] at cross
    cases j <;> ext <;> simp only [entry, Vec.smul_x, Vec.smul_y, Vec.smul_z] <;> grind
  have entry_ne' : entry h' j ≠ 0 := fun flat =>
    ne' (by simpa [flat, Vec.ext_iff, Int.mul_eq_zero, entry_ne] using parallel.symm)
  rw [← slack_smul entry_ne' h, parallel, slack_smul entry_ne]

end Pebble.Period
