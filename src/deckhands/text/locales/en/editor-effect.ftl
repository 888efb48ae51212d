### The editor's menus for building an effect. The steps themselves come from the server.

editor-effect-cannot-show = The menus cannot show these words.
editor-effect-start = Start a new effect

## The first menu: its caption, and its first entry

editor-effect-when = When
editor-effect-any-time = Whenever it can be played

## Steps and choices

# On a line of its own, between two steps.
editor-effect-then = then
# On a line of its own, between the sides of a choice.
editor-effect-or = or else
editor-effect-add-step = Add a step
editor-effect-add-choice = Add a choice
editor-effect-remove-step = Remove this step

## What a screen reader calls a step, and each of its menus

editor-effect-step = Step { $number }
editor-effect-what = What happens
editor-effect-who = Who
editor-effect-amount = How many
editor-effect-counted = Counted
editor-effect-condition = Condition

## In those menus

# The amount as it stands, and not for each discard.
editor-effect-in-all = In all
# With no condition.
editor-effect-always = Always
# In the empty box for a step that is done by hand.
editor-effect-own-words = The card's words

## Before a part of the effect is dropped. $words is that part, as it is typed.

editor-effect-remove-title = Remove these words?
editor-effect-remove-text = “{ $words }”
editor-effect-remove-yes = Yes, remove them
