import Pebble.Main
import Pebble.Nim.Values
import Pebble.Period.Live
import Pebble.Period.Slack

/-! `leastPeriodBound`, `leastPeriodCertified`, `leastPeriodOfTwoSums` and `periodOf_correct`: the claims of
`Period/Statement.lean`. -/

namespace Pebble.Period

open Walks Play Stages

variable {a b c k s t : Nat}

theorem periodDivides_mul (p : periodDivides a b c s) (k : Nat) : periodDivides a b c (s * k) := by
  refine p.imp fun N same n large => ?_
  induction k with
  | zero => rfl
  | succ k ih => rw [Nat.mul_succ, ← Nat.add_assoc, same _ (by omega), ih]

theorem periodDivides_gcd (p : periodDivides a b c s) (q : periodDivides a b c t) :
    periodDivides a b c (Nat.gcd s t) := by
  induction s, t using Nat.gcd.induction with
  | H0 => simpa using q
  | H1 s t _ ih =>
    rw [Nat.gcd_rec]
    refine ih ?_ p
    obtain ⟨N, same⟩ := periodDivides_mul p (t / s)
    obtain ⟨N', same'⟩ := q
    exact ⟨N + N', fun n _ => by rw [← same (n + t % s) (by omega), Nat.add_assoc, Nat.mod_add_div, same' n (by omega)]⟩

theorem periodDivides_sumsGcd (pos : 0 < a) (ab : a < b) (bc : b < c) : periodDivides a b c (sumsGcd a b c) := by
  have one {s} {p : Bool} (iff : periodDivides a b c s ↔ p = true) : periodDivides a b c (if p then s else 0) := by
    cases p
    · exact ⟨0, fun _ _ => rfl⟩
    · exact iff.2 rfl
  obtain ⟨p, q, r⟩ := classOf_correct a b c pos ab bc
  exact periodDivides_gcd (one p) (periodDivides_gcd (one q) (one r))

theorem sumsGcd_dvd (pos : 0 < a) (ab : a < b) (bc : b < c) (mem : s = a + b ∨ s = a + c ∨ s = b + c)
    (p : periodDivides a b c s) : sumsGcd a b c ∣ s := by
  obtain ⟨i₁, i₂, i₃⟩ := classOf_correct a b c pos ab bc
  rcases mem with rfl | rfl | rfl
  · simp only [sumsGcd, i₁.1 p, if_true]; exact Nat.gcd_dvd_left ..
  · simp only [sumsGcd, i₂.1 p, if_true]; exact Nat.dvd_trans (Nat.gcd_dvd_right ..) (Nat.gcd_dvd_left ..)
  · simp only [sumsGcd, i₃.1 p, if_true]; exact Nat.dvd_trans (Nat.gcd_dvd_right ..) (Nat.gcd_dvd_right ..)

variable {pos : 0 < a} {ab : a < b} {bc : b < c}

theorem lives_of_climbs (k0 : 0 < k) {n : Nat} (up : climbs (k * a) (k * b) (k * c) t (k * n) = true) :
    Lives (game a b c pos ab bc) t n := by
  induction t generalizing n with
  | zero => exact (game_loses n).2 (by rwa [climbs, stretch k0, Nat.mul_div_cancel_left _ k0] at up)
  | succ t ih =>
    simp only [climbs, stretch k0, Nat.mul_div_cancel_left _ k0, ← Nat.mul_add, Bool.and_eq_true, List.any_cons,
      List.any_nil, Bool.or_false, Bool.or_eq_true] at up
    refine ⟨(game_loses n).2 up.1, ?_⟩
    rcases up.2 with up | up | up
    · exact ⟨.c, ih up⟩
    · exact ⟨.b, ih (n := n + (c + a)) (Nat.add_comm a c ▸ up)⟩
    · exact ⟨.a, ih up⟩

/-- A covered game with no common factor has no fork above pile 0, and the formula names its winding. -/
theorem winds_of_covered (k0 : 0 < k) (one : Nat.gcd a (Nat.gcd b c) = 1)
    (moves : primitive (k * a) (k * b) (k * c) = ⟨a, b, c⟩) (covered : Covered (k * a) (k * b) (k * c)) :
    Forkless (game a b c pos ab bc) ∧ Winds (game a b c pos ab bc) (windingOf (k * a) (k * b) (k * c)) := by
  simp only [windingOf, moves]
  simp only [Covered, ← Bool.not_eq_true, inLens_iff, Int.natCast_mul,
    isLens_stretch (Int.natCast_pos.mpr k0)] at covered
  rcases covered with out | ⟨off, up⟩
  · exact ⟨fun _ _ fork => out (isLens_of_fork fork), winds_formula (game_coprime one) (absurd · out)⟩
  · exact ⟨forkless_of_lives fun t => lives_of_climbs (n := 0) k0 (up t),
      winds_formula (game_coprime one) fun _ line =>
        off (by rw [← Nat.mul_add]; congr 1; simp only [game] at line; omega)⟩

theorem bounds (pos : 0 < a) (ab : a < b) (bc : b < c) (covered : Covered a b c) (p : periodDivides a b c s) :
    sumsGcd a b c ∣ s * slack (windingOf a b c) ∧
      (periodDivides a b c (a + b) ∧ periodDivides a b c (a + c) ∨
        periodDivides a b c (a + b) ∧ periodDivides a b c (b + c) ∨
        periodDivides a b c (a + c) ∧ periodDivides a b c (b + c) → sumsGcd a b c ∣ s) := by
  have common {s} := @sumsGcd_dvd a b c s pos ab bc
  have multiple {s} (p : periodDivides a b c s) := even_vector ((game_repeats (pos := pos) (ab := ab) (bc := bc) s).2 p)
  have whole := periodDivides_sumsGcd pos ab bc
  generalize sumsGcd a b c = d at *
  obtain ⟨k, a, b, c, k0, ⟨pos', ab', bc'⟩, one, moves, rfl, rfl, rfl⟩ := exists_primitive pos ab bc
  have multiple {s} (p : periodDivides (k * a) (k * b) (k * c) s) : k ∣ s := by
    obtain ⟨z, -, e⟩ := multiple p
    refine Int.natCast_dvd_natCast.1 ⟨z.x * a + z.y * b + z.z * c, ?_⟩
    rw [← e]; simp only [Game.shift, game, Int.natCast_mul]; grind
  obtain ⟨s, rfl⟩ := multiple p
  obtain ⟨d, rfl⟩ := multiple whole
  obtain ⟨forkless, winds⟩ := winds_of_covered (pos := pos') (ab := ab') (bc := bc') k0 one moves covered
  have repeats (s : Nat) := (game_repeats (pos := pos') (ab := ab') (bc := bc') s).trans
    (periodDivides_stretch k0 s).symm
  have iff := repeats_iff winds.1
  have sumB : sum (game a b c pos' ab' bc') .b = (a + c : Nat) := Int.add_comm ..
  have iffA := (repeats (b + c)).symm.trans (iff .a)
  have iffB := (repeats (a + c)).symm.trans (sumB ▸ iff .b)
  have iffC := (repeats (a + b)).symm.trans (iff .c)
  obtain ⟨first, second⟩ := dvd_slack (d := d) winds (game_coprime one) forkless (Int.natCast_nonneg s)
    ((repeats s).2 p)
    fun j allows => by
      have down {s} (mem) (p : periodDivides _ _ _ (k * s)) : (d : Int) ∣ (s : Nat) :=
        Int.natCast_dvd_natCast.2 (Nat.dvd_of_mul_dvd_mul_left k0 (common mem p))
      cases j
      · exact down (by simp [Nat.mul_add]) (iffA.2 allows)
      · exact sumB ▸ down (by simp [Nat.mul_add]) (iffB.2 allows)
      · exact down (by simp [Nat.mul_add]) (iffC.2 allows)
  refine ⟨?_, fun two => Nat.mul_dvd_mul_left k (Int.natCast_dvd_natCast.1 (second ?_))⟩
  · rw [Nat.mul_assoc]
    exact Nat.mul_dvd_mul_left k (Int.natCast_dvd_natCast.1 first)
  · simp only [← Nat.mul_add, iffA, iffB, iffC] at two
    rcases two with two | two | two
    · exact ⟨.a, two.symm⟩
    · exact ⟨.b, two⟩
    · exact ⟨.c, two.symm⟩

theorem ward_of_dvd (pos : 0 < a) (ab : a < b) (bc : b < c) (dvd : ∀ s, periodDivides a b c s → sumsGcd a b c ∣ s) :
    Ward a b c := fun s => ⟨dvd s, fun ⟨k, e⟩ => e ▸ periodDivides_mul (periodDivides_sumsGcd pos ab bc) k⟩

end Period

open Period

theorem leastPeriodBound : LeastPeriodBound := fun _ _ _ pos ab bc covered =>
  ⟨periodDivides_sumsGcd pos ab bc, fun _ p => (bounds pos ab bc covered p).1⟩

theorem leastPeriodCertified : LeastPeriodCertified := fun _ _ _ pos ab bc covered one =>
  ward_of_dvd pos ab bc fun _ p => by simpa [one] using (bounds pos ab bc covered p).1

theorem leastPeriodOfTwoSums : LeastPeriodOfTwoSums := fun _ _ _ pos ab bc covered two =>
  ward_of_dvd pos ab bc fun _ p => (bounds pos ab bc covered p).2 two

theorem periodOf_correct : PeriodOfCorrect := fun a b c p pos ab bc given => by
  suffices 0 < p ∧ ∀ s, periodDivides a b c s ↔ p ∣ s from
    ⟨this.1, fun s => ⟨this.2 s, (same_periods a b c s pos ab bc).trans (this.2 s)⟩⟩
  unfold periodOf at given
  split at given
  next line =>
    cases given
    refine ⟨Nat.div_pos ?_ (Nat.gcd_pos_of_pos_left _ pos), line ▸ (line_period a b pos ab).2⟩
    exact Nat.le_trans (Nat.gcd_le_left _ pos) (Nat.le_mul_of_pos_right _ (by omega))
  next off =>
    split at given <;> cases given
    next certified =>
    have ward := leastPeriodCertified a b c pos ab bc (.inl certified.1) certified.2
    refine ⟨?_, ward⟩
    rcases flammenkamp a b c pos ab bc off with h | h | h <;>
      exact Nat.pos_of_dvd_of_pos ((ward _).1 h) (by omega)

end Pebble
