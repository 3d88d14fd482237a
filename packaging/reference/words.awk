# Turns the records of help.awk into the branches of a shell's `case`. For a command, or a command and an option
# that takes a value, each sets `offers` to the words that may follow, and `files` if a file's name may.

function offer(key, word) {
    if (!(key in offers))
        keys[++count] = key
    offers[key] = offers[key] (offers[key] == "" || word == "" ? "" : " ") word
}

$1 == "usage" {
    offer($2, "")
    files[$2] = $3 ~ /INPUT|FILE|PATH|DIR|FOLDER|ARGS|\.ll/
}

$1 == "action" { offer($2, $3) }

$1 == "option" {
    for (left = split($3, names, /, /); left > 0; --left) {
        if (names[left] ~ /^--/ || $3 !~ /--/)
            offer($2, names[left])
        if ($5 == "")
            continue
        key = $2 " " names[left]
        files[key] = $5 ~ /FILE|PATH|DIR|FOLDER/
        # A summary that ends in a list of single words names the choices.
        choices = match($4, /(^|: )[a-z-]+(, [a-z-]+)*(,| or) [A-Za-z:-]+\.$/) ? substr($4, RSTART) : ""
        gsub(/^: |,| or|[A-Z]*\.$/, "", choices)
        offer(key, choices)
    }
}

END {
    for (number = 1; number <= count; ++number)
        printf "    '%s') offers='%s' files=%s ;;\n", keys[number], offers[keys[number]], files[keys[number]] ? "yes" : ""
}
