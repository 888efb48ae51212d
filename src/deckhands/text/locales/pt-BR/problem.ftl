problem-at = { $where }: { $text }
problem-did-you-mean = { $text } (você quis dizer "{ $meant }"?)
problem-in = { $source }{ $line }
problem-and = { $first }; { $then }
problem-lines =
    { $first }
    { $then }

problem-card = carta { $number }
problem-card-with-id = carta { $number } ({ $id })
