### What heads the rules page of a pack that changes the numbers. The first is Markdown.

rules-changed = {"**"}This pack changes the numbers below.** { $changes }
rules-changed-number = { $label }: { $own }, not { $usual }.
