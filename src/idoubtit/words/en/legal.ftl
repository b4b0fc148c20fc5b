## For a rule that narrows the counts that a claim may name.

claims_at_least = this claim must be of at least { CARDS($limit) }, not { $count }
claims_at_most = this claim may be of at most { CARDS($limit) }, not { $count }
