/-! Facts about integers that several parts need: `apart`, `floor`, `same_sign` and `bezout`. -/

namespace Pebble

/-- Two multiples of `a` are equal, or at least `a` apart. -/
theorem apart {a x y : Int} (hx : a ∣ x) (hy : a ∣ y) : x + a ≤ y ∨ x = y ∨ y + a ≤ x := by
  rcases Int.lt_trichotomy x y with h | h | h
  · have := Int.le_of_dvd (by omega) (Int.dvd_sub hy hx); omega
  · omega
  · have := Int.le_of_dvd (by omega) (Int.dvd_sub hx hy); omega

/-- The quotient, rounded down. -/
theorem floor {a : Int} (pos : 0 < a) (n : Int) : n / a * a ≤ n ∧ n < n / a * a + a := by
  have := Int.lt_ediv_add_one_mul_self n pos
  rw [Int.add_mul] at this
  exact ⟨Int.ediv_mul_le n (by omega), by omega⟩

/-- A product is positive just if its factors have one sign. -/
theorem same_sign {p q : Int} : 0 < p * q ↔ 0 < p ∧ 0 < q ∨ p < 0 ∧ q < 0 := by
  have := @Int.mul_pos p q; have := @Int.mul_pos_of_neg_of_neg p q
  have := @Int.mul_nonpos_of_nonneg_of_nonpos p q; have := @Int.mul_nonpos_of_nonpos_of_nonneg p q
  omega

/-- Bézout's identity. -/
theorem bezout (m n : Nat) : ∃ x y : Int, x * m + y * n = Nat.gcd m n := by
  induction m, n using Nat.gcd.induction with
  | H0 n => exact ⟨0, 1, by simp⟩
  | H1 m n _ ih =>
    obtain ⟨x, y, e⟩ := ih
    refine ⟨y - x * (n / m), x, ?_⟩
    rw [Nat.gcd_rec, ← e, Int.natCast_emod, Int.emod_def]
    grind

end Pebble
