rules-changed = {"**"}Este baralho muda os números abaixo.** { $changes }
rules-changed-number = { $label }: { $own }, em vez de { $usual }.

rules-house-rule = A regra da casa “{ $label }” está valendo. { $about }
