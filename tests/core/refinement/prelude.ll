; What every pair may use. Intrinsics need no declaration.
@global = global i32 0
@slot = global ptr null
@first = internal global i8 0
@second = internal global i8 0
@text = constant [3 x i8] c"ab\00"
@one = private unnamed_addr constant [2 x i8] c"1\00"
@two = private unnamed_addr constant [2 x i8] c"2\00"

declare void @act()
declare void @other()
declare void @__runtime()
declare void @use(i8)
declare void @touch(ptr)
declare i32 @get()
declare ptr @find()
declare i32 @peek() memory(read) nounwind willreturn
declare i64 @hash(ptr) memory(none) nounwind willreturn
declare i8 @pure(i8) memory(none) nounwind willreturn
declare i8 @safe(i8) memory(none) nounwind willreturn speculatable
declare i8 @mayStall(i8) memory(none) nounwind
declare i8 @mayThrow(i8) memory(none) willreturn
declare noalias ptr @zeros(i64) allockind("alloc,zeroed") allocsize(0)

declare i64 @strlen(ptr)
declare i32 @memcmp(ptr, ptr, i64)
declare i32 @toupper(i32)
declare ptr @malloc(i64)
declare ptr @calloc(i64, i64)
declare void @free(ptr)
declare ptr @_Znwm(i64)
declare void @_ZdlPv(ptr)

!0 = !{i8 0, i8 10}
!1 = !{}
; The tags of int, float and char.
!2 = !{!5, !5, i64 0}
!3 = !{!6, !6, i64 0}
!4 = !{!7, !7, i64 0}
!5 = !{!"int", !7, i64 0}
!6 = !{!"float", !7, i64 0}
!7 = !{!"char", !8, i64 0}
!8 = !{!"root"}
