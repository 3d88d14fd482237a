; Keeps the low bits of a level if clamping and truncating it to a byte changes nothing.
; Two InstCombine rewrites undo each other for ever.

define i16 @fine_level(i16 noundef %level, i16 %base) {
  %clamped = call i16 @llvm.smax.i16(i16 %level, i16 0)
  %byte = and i16 %clamped, 255
  %fits = icmp eq i16 %level, %byte
  %kept = select i1 %fits, i16 %clamped, i16 0
  %fine = and i16 %kept, 15
  %result = add i16 %base, %fine
  ret i16 %result
}
