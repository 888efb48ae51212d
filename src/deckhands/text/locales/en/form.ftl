### The fields of a pack in the editor, and its printed cards.

## Fields that the cards of any game have

form-id = Id
form-id-hint = Used in records. If empty, it comes from the name.
form-name = Name
form-icon = Picture
form-notes = Notes
form-notes-hint = For you alone: they change nothing.
