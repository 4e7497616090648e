# Notes. The many ways to begin one are in companion/table/dictation.py, which keeps its words just as they were given.
rules:
  # `about` is a note's number or some of its words. Without it, the latest note is meant.
  which_note: "([the|that|my|our|this] [last|latest|previous] note|note [number] {number:about}|[the|that|my|our] note (about|on|that says|saying) {text:about}|(the|that|my|our) {text:about} note|what (we|I) (noted|wrote [down]) about {text:about})"
  correct: "(correct|change|fix|edit|amend|update|replace|rewrite)"
  we_noted: "(did|have) (we|I|you) (note|noted|write|written|jot|jotted|put) [down]"

asks:
  note: What shall I note?
  fix_note.note: What should the note say?
  about: Which note?
  find_notes.about: About what?

commands:
  note:
    say: ["note {text:note}"]
    also: ["(note|(take|make|add|write|start) a [new|quick] note|new note|(note|write|jot|take) (this|that|something) down)"]
    examples: [note the gate is open]
    help: keep those words
    confirm: "Shall I note: {note}"
    label: Note
  find_notes:
    say: ["what did we note about {text:about}", "read the notes"]
    also:
      - "what (<we_noted>|did (we|I) say|do (we|the notes|our notes|my notes) (have|say|know)|did (the|our) notes say|[is] (noted|in the notes)|have we got) (about|on|regarding|for) {text:about}"
      - "what (<we_noted>|do (the|our|my) notes say|[is] in (the|our|my) notes|notes (do we have|are there|have we got)|are (the|our|my) notes) [so far]"
      - "[read|read out|read back|list|show|tell|give|find|check] [me|us] [all] [the|our|my|any] notes [back] [(about|on|for|mentioning) {text:about}]"
      - "(read|read out|read back|find|show|repeat|what [is|was]) [me|us] <which_note> [back]"
      - "(remind|tell) (me|us) what (we|I) (noted|wrote [down]|jotted down) [(about|on) {text:about}]"
      - "what (does|did) <which_note> say"
      - "(do we have|have we got|is there|are there|was there) (a note|any notes|anything noted) (about|on|for) {text:about}"
      - "did (we|I) (note|write) [down] (anything|something) [down] (about|on) {text:about}"
      - "(search|check|look in|look through) (the|our|my) notes for {text:about}"
      - "(look up|find) {text:about} in (the|our|my) notes"
    examples: [what did we note about the daimyo, read the notes]
    help: read the notes that hold those words, or the latest
    label: Read the notes
    kind: question
    card: false
  fix_note:
    say: ["correct the note [about {text:about}] to {text:note}"]
    also:
      - "<correct> <which_note> [(to [say|read]|with|so it says|it should say) {text:note}]"
      - "<correct> ([the|that] last note|(the|that) note) {text:note}"
      - "<which_note> should (say|read|be) {text:note}"
      - "in <which_note> (change|replace) {text:wrong} (to|with) {text:note}"
      - "(change|replace) {text:wrong} (to|with) {text:note} in <which_note>"
    examples: [correct the note about the daimyo to he is in the tower]
    help: give a note new words
    confirm: "Shall I change [{wrong} in ]the [note about {about}|last note] to: {note}"
    label: Correct a note
    card: false
  remove_note:
    say: ["remove the (last note|note about {text:about})"]
    also: ["(remove|delete|erase|forget|scrap|scratch|cancel|drop|strike|get rid of|cross out|throw away) <which_note>"]
    examples: [remove the last note, remove the note about the daimyo]
    help: take a note out
    confirm: Remove the [note about {about}|last note]
    label: Remove a note
    card: false
