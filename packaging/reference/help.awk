# Turns the --help of `command` into records, whose fields are separated by tabs:
#   usage  COMMAND  ARGUMENTS
#   text   COMMAND  LINE
#   action COMMAND  NAME   SUMMARY
#   option COMMAND  NAMES  SUMMARY  VALUE

function flush() {
    if (term != "")
        print kind, command, term, summary, value
    term = ""
}

BEGIN { OFS = "\t" }

NR == 1 {
    # Qt puts the program's path here, which may have spaces.
    hasActions = /\[--help\] \.\.\.$/
    print "usage", command, match($0, /\[options\].*/) ? substr($0, RSTART) : substr($0, length("Usage: " command) + 2)
    next
}

term != "" && /^   / {
    sub(/^ +/, "")
    summary = summary " " $0
    next
}

{ flush() }

/^  [^ ].*  / {
    entry = substr($0, 3)
    match(entry, /  +/)
    term = substr(entry, 1, RSTART - 1)
    summary = substr(entry, RSTART + RLENGTH)
    kind = hasActions ? "action" : "option"
    value = ""
    if (match(term, / <.*>$/)) {
        value = substr(term, RSTART + 2, RLENGTH - 3)
        term = substr(term, 1, RSTART - 1)
    }
    next
}

NF && !/^(Options|Arguments):$/ && !/^Example: / { print "text", command, $0 }

END { flush() }
