# Turns the records of help.awk into the body of a man page.

function roff(text) {
    gsub(/\\/, "\\e", text)
    gsub(/-/, "\\-", text)
    return "\\&" text
}

$1 == "usage" {
    if ($2 ~ / /)
        print ".SS " roff($2)
    print "\\fB" roff($2) "\\fR " roff($3) "\n.PP"
}

$1 == "text" { print roff($3) }

($1 == "action" || $1 == "option") && $3 !~ /--help/ {
    print ".TP\n\\fB" roff($3) "\\fR" ($5 == "" ? "" : " \\fI" roff($5) "\\fR") "\n" roff($4)
}
