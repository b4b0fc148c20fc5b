claims_at_least = в этой заявке должно быть самое меньшее { CARDS($limit) }, а не { $count }
claims_at_most = в этой заявке может быть самое большее { CARDS($limit) }, а не { $count }
