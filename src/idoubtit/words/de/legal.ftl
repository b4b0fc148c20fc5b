claims_at_least = diese Ansage muss mindestens { CARDS($limit) } umfassen, nicht { $count }
claims_at_most = diese Ansage darf höchstens { CARDS($limit) } umfassen, nicht { $count }
