import Pebble.Program.Statement

/-! Runs of the program. These are evaluated when the file is built, and no theorem rests on them. -/

namespace Pebble.Program

#guard label ⟨10, 17, 29⟩ = some ⟨3, 5, 9⟩
#guard label ⟨3, 10 ^ 9, 10 ^ 18⟩ = some ⟨1, 333333333, 333333333000000001⟩
#guard label ⟨259695496911122584, 358890350005878081, 618585846917000666⟩ =
  some ⟨198389706189510993, 274167830935798805, 472557537125309799⟩

/-! In a lens, in the strip, and on the line. -/

#guard classOf ⟨9, 23, 34⟩ = (false, false, true)
#guard label ⟨9, 21, 32⟩ = some ⟨1, 3, 5⟩
#guard label ⟨2, 5, 7⟩ = none

end Pebble.Program
