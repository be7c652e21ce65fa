import Pebble.Basic

/-! What follows at once from the rule of the game: `wins_above` and `exists_move`, and for the low piles `root_loses`
and `loses_low`. A *root* is a pile below `a`. -/

namespace Pebble

variable {G : Game} {n m r : Int}

theorem loses_cast (l : G.Loses n) (e : n = m) : G.Loses m := e ▸ l

theorem wins_cast (w : ¬G.Loses n) (e : n = m) : ¬G.Loses m := e ▸ w

theorem ordered (G : Game) : 0 < G.a ∧ G.a < G.b ∧ G.b < G.c := ⟨G.a_pos, G.a_lt_b, G.b_lt_c⟩

theorem nonneg_of_loses (l : G.Loses n) : 0 ≤ n := ((G.rule n).mp l).1

theorem wins_of_neg (h : n < 0) : ¬G.Loses n := fun l => by have := nonneg_of_loses l; omega

/-- One move above a loser wins. -/
theorem wins_above {x : Int} (l : G.Loses n) (h : x = n + G.a ∨ x = n + G.b ∨ x = n + G.c) : ¬G.Loses x := fun lx => by
  obtain ⟨-, ha, hb, hc⟩ := (G.rule x).mp lx
  rcases h with rfl | rfl | rfl
  · exact ha (by simpa using l)
  · exact hb (by simpa using l)
  · exact hc (by simpa using l)

theorem root_loses (r0 : 0 ≤ r) (ra : r < G.a) : G.Loses r := by
  have := ordered G
  exact (G.rule r).mpr ⟨r0, wins_of_neg (by omega), wins_of_neg (by omega), wins_of_neg (by omega)⟩

theorem loses_add_double (l : G.Loses n) (low : n + 2 * G.a < G.b) : G.Loses (n + 2 * G.a) := by
  have := ordered G; have := nonneg_of_loses l
  exact (G.rule _).mpr ⟨by omega, wins_above l (by omega), wins_of_neg (by omega), wins_of_neg (by omega)⟩

theorem loses_add_sum (l : G.Loses n) (third : ¬G.Loses (n + G.a + G.b - G.c)) : G.Loses (n + G.a + G.b) := by
  have := ordered G; have := nonneg_of_loses l
  exact (G.rule _).mpr ⟨by omega, wins_above l (by omega), wins_above l (by omega), third⟩

/-- Below `b`, the piles an even number of moves `a` above a root lose. -/
theorem loses_low (r0 : 0 ≤ r) (ra : r < G.a) (i : Int) (i0 : 0 ≤ i) (low : r + 2 * i * G.a < G.b) :
    G.Loses (r + 2 * i * G.a) := by
  have := G.a_pos
  obtain ⟨i, rfl⟩ := Int.eq_ofNat_of_zero_le i0
  induction i with
  | zero => simpa using root_loses r0 ra
  | succ i ih =>
    have next : 2 * ((i + 1 : Nat) : Int) * G.a = 2 * i * G.a + 2 * G.a := by grind
    exact loses_cast (loses_add_double (ih (by omega) (by omega)) (by omega)) (by omega)

/-- A winner has a move to a loser. -/
theorem exists_move (n0 : 0 ≤ n) (wins : ¬G.Loses n) : G.Loses (n - G.a) ∨ G.Loses (n - G.b) ∨ G.Loses (n - G.c) := by
  have := G.rule n
  grind

end Pebble
