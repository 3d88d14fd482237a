; An interpreter's computed goto, in which two opcodes share a handler and threading is switched off.
; GVN finds the branch to the dispatch dead, and tries to split an edge that cannot be split.

define i32 @step(ptr %handler, i32 %accumulator) {
entry:
  %threaded = icmp ne i32 0, 0
  br i1 %threaded, label %dispatch, label %increment

dispatch:
  indirectbr ptr %handler, [label %increment, label %increment, label %halt]

increment:
  %next = add i32 %accumulator, 1
  ret i32 %next

halt:
  ret i32 %accumulator
}
