claims_at_least = este anuncio debe ser de { CARDS($limit) } como mínimo, no de { $count }
claims_at_most = este anuncio puede ser de { CARDS($limit) } como máximo, no de { $count }
