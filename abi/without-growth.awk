# Takes the recorded API, and then the present one twice. Prints the present one without its new
# enumerators, and without the fields that a struct which may grow has gained past its recorded
# size. abidiff can then object to every other difference. Its own suppression for "inserted at the
# end" would also hide other changes to that struct, and allow a field in its tail padding.

BEGIN {
    # These have no `size`, and may grow because only the library makes them.
    split("tai_roster_value tai_task_def trb_game trb_state trb_bullet trb_results trb_intent " \
          "trb_event", names, " ")
    for (i in names) may_grow[names[i]] = 1
}

FNR == 1 { pass++ }
/<class-decl .*size-in-bits/ { struct = $2; if (pass == 1) recorded_bits[struct] = $4 }
/<data-member / { offset = $4 }
pass == 1 && /<enumerator / { known[$2] = 1 }
pass == 2 && /<var-decl name='size'/ && offset == 0 { may_grow[struct] = 1 }
pass < 3 { next }

/<enumerator / && !($2 in known) { next }
/<class-decl .*size-in-bits/ {
    growing = struct in may_grow && struct in recorded_bits
    if (growing && $4 > recorded_bits[struct]) {
        sub(/size-in-bits='[0-9]+'/, "size-in-bits='" recorded_bits[struct] "'")
    }
}
/<data-member / { is_new = growing && offset >= recorded_bits[struct] }
!is_new { print }
/<\/data-member>/ { is_new = 0 }
