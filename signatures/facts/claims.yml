# The kinds of claim, in the order of precedence: a claim may depend on, or yield to, only those that come before it.
#
#   switch    The key under `say:` in the settings that switches the kind off.
#   most      How many claims of the kind one reply may hold.
#   template  The file in `bot/render/templates/` that puts it into words.
#   section   The entry of `sections` to which that text is added. The default is the template's name.
#   folded    The claim is added to a reply that is made anyway, and starts no comment by itself.
known: {switch: known_crashes, most: 5, template: known}
same: {switch: matches, most: 1, template: duplicates}
release: {switch: matches, most: 1, template: duplicates}
elsewhere: {switch: matches, most: 1, template: elsewhere, section: duplicates}
note: {switch: notes, most: 9, template: notes}
library: {switch: hints, most: 1, template: notes}
request: {switch: requests, most: 3, template: requests}
hint: {switch: hints, most: 3, template: details, folded: true}
