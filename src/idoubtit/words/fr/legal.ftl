claims_at_least = cette annonce doit porter sur { CARDS($limit) } au moins, et non { $count }
claims_at_most = cette annonce peut porter sur { CARDS($limit) } au plus, et non { $count }
