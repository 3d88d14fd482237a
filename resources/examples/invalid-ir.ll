; Reads a 32 x 32 grid column by column and returns the last cell it saw. Loop interchange
; swaps the two loops and leaves behind IR that the verifier rejects.
target triple = "x86_64-unknown-linux-gnu"

define i32 @last_cell(ptr noalias %grid) {
entry:
  br label %column

column:
  %x = phi i64 [ 0, %entry ], [ %x.next, %column.next ]
  br label %row

row:
  %y = phi i64 [ 0, %column ], [ %y.next, %row.next ]
  %at = getelementptr inbounds [32 x i32], ptr %grid, i64 %y, i64 %x
  %cell = load i32, ptr %at
  br label %row.next

row.next:
  %y.next = add nuw nsw i64 %y, 1
  %rows.done = icmp eq i64 %y.next, 32
  br i1 %rows.done, label %column.end, label %row

column.end:
  %column.last = phi i32 [ %cell, %row.next ]
  br label %column.next

column.next:
  %last = phi i32 [ %column.last, %column.end ]
  %x.next = add nuw nsw i64 %x, 1
  %columns.done = icmp eq i64 %x.next, 32
  br i1 %columns.done, label %done, label %column

done:
  ret i32 %last
}
