### What heads the rules page of a pack that changes the numbers. The first is Markdown.

rules-changed = {"**"}This pack changes the numbers below.** { $changes }
rules-changed-number = { $label }: { $own }, not { $usual }.

## A rule of ours that is switched on

rules-house-rule = The house rule “{ $label }” is on. { $about }
