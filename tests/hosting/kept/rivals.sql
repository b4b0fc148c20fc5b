SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA idoubtit;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE idoubtit.about (
    version integer NOT NULL,
    channel text NOT NULL
);
CREATE TABLE idoubtit.entries (
    code text NOT NULL COLLATE pg_catalog."C",
    seq integer NOT NULL,
    at bigint NOT NULL,
    body text NOT NULL
);
CREATE TABLE idoubtit.nodes (
    node text NOT NULL,
    pid integer NOT NULL,
    seen_at timestamp with time zone NOT NULL
);
CREATE TABLE idoubtit.tables (
    code text NOT NULL COLLATE pg_catalog."C",
    opened_at bigint NOT NULL
);
COPY idoubtit.about (version, channel) FROM stdin;
1	dd4a948538454f0ea09c4a9140b2b6eb
\.
COPY idoubtit.entries (code, seq, at, body) FROM stdin;
147-411-195	1	1800000602501	{"type":"opened","format":1,"settings":{"rules":{"decks":"auto","order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none"},"first":"rotate","practice":true},"shared":false,"locked":true,"at":1800000602501}
147-411-195	2	1800000602501	{"type":"joined","kind":"person","name":"Ann","avatar":"unicorn","token_hash":"9ae90edb5deb30ac2ff2f0e94f6f1308de8d4fa31310ac840d5da7bd36643086","at":1800000602501}
147-411-195	3	1800000602501	{"type":"joined","kind":"bot","name":"Tiger","avatar":"tiger","level":"casual","at":1800000602501}
147-411-195	4	1800000602501	{"type":"arranged","order":[2,3],"at":1800000602501}
147-411-195	5	1800000602501	{"type":"dealt","seats":[2,3],"preset":"classic","rules":{"decks":1,"order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":5,"places":1,"hidden-extras":0,"play-limit":7},"first":1,"hands":[["4C","5D","7H","9C","JS"],["AD","3S","9D","10C","KH"]],"practice":true,"at":1800000602501}
147-411-195	6	1800000602501	{"type":"here","member":2,"node":"fea0b8b58112","at":1800000602501}
147-411-195	7	1800000602501	{"type":"nodelost","node":"fea0b8b58112","at":1800000602501}
147-411-195	8	1800000602501	{"type":"here","member":2,"node":"af4c2ddd32b8","at":1800000602501}
179-264-405	1	1800000602501	{"type":"opened","format":1,"settings":{"rules":{"decks":"auto","order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none"},"first":"rotate"},"shared":true,"locked":true,"at":1800000602501}
179-264-405	2	1800000602501	{"type":"joined","kind":"person","name":"","avatar":"","token_hash":"ba788ae244184e040a0bf45f28c84127886e715b413e1070b1c6d83131b7eac7","at":1800000602501}
179-264-405	3	1800000602501	{"type":"joined","kind":"guest","name":"Ann","avatar":"octopus","at":1800000602501}
179-264-405	4	1800000602501	{"type":"joined","kind":"guest","name":"Ben","avatar":"whale","at":1800000602501}
179-264-405	5	1800000602501	{"type":"joined","kind":"bot","name":"Tiger","avatar":"tiger","level":"easy","at":1800000602501}
179-264-405	6	1800000602501	{"type":"arranged","order":[3,4,5],"at":1800000602501}
179-264-405	7	1800000602501	{"type":"dealt","seats":[3,4,5],"preset":"classic","rules":{"decks":"auto","order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none"},"first":0,"hands":[["AS","AC","AD","2S","3S","3C","4H","5S","5D","7C","8H","9D","10S","QH","QD","KS","KC","KD"],["2C","3H","3D","4S","4D","5C","6H","7H","7D","8C","9S","9C","10H","JH","JC","JD","KH"],["AH","2H","2D","4C","5H","6S","6C","6D","7S","8S","8D","9H","10C","10D","JS","QS","QC"]],"at":1800000602501}
179-264-405	8	1800000602501	{"type":"here","member":2,"node":"fea0b8b58112","at":1800000602501}
179-264-405	9	1800000602501	{"type":"nodelost","node":"fea0b8b58112","at":1800000602501}
179-264-405	10	1800000602501	{"type":"here","member":2,"node":"af4c2ddd32b8","at":1800000602501}
805-652-270	1	1800000000000	{"type":"opened","format":1,"settings":{"rules":{"decks":"auto","order":"up","opening":"any","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":1,"places":2,"hidden-extras":0,"play-limit":9,"pack":36,"last-call":"free"},"first":"rotate","face_up":true,"shout":"bluff","match":2},"shared":false,"locked":true,"at":1800000000000}
805-652-270	2	1800000000000	{"type":"joined","kind":"person","name":"Ann","avatar":"unicorn","token_hash":"5104f24a0eb0bd2efd5ed674210ea41fd6bb0220005a2a253ce25a3c57377fc4","at":1800000000000}
805-652-270	3	1800000000000	{"type":"joined","kind":"bot","name":"Pip","avatar":"rabbit","level":"easy","rival":"pip","at":1800000000000}
805-652-270	4	1800000000000	{"type":"joined","kind":"bot","name":"Rex","avatar":"lion","level":"casual","rival":"rex","at":1800000000000}
805-652-270	5	1800000000000	{"type":"arranged","order":[2,3,4],"at":1800000000000}
805-652-270	6	1800000000000	{"type":"dealt","seats":[2,3,4],"preset":"classic","rules":{"decks":"auto","order":"up","opening":"any","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":1,"places":2,"hidden-extras":0,"play-limit":9,"pack":36,"last-call":"free"},"first":0,"hands":[["6S"],["9S"],["6D"]],"face_up":true,"at":1800000000000}
805-652-270	7	1800000000000	{"type":"here","member":2,"node":"fea0b8b58112","at":1800000000000}
805-652-270	8	1800000000000	{"type":"claimed","rank":6,"count":1,"cards":["6S"],"remark":"honest","at":1800000000000,"by":2,"command":"r546757848712"}
805-652-270	9	1800000002300	{"type":"called","seat":1,"at":1800000002300}
805-652-270	10	1800000002500	{"type":"skipped","at":1800000002500,"by":2,"command":"r546757848713"}
805-652-270	11	1800000002500	{"type":"claimed","rank":7,"count":1,"cards":["6S"],"at":1800000002500}
805-652-270	12	1800000002500	{"type":"stood","at":1800000002500}
805-652-270	13	1800000002500	{"type":"claimed","rank":8,"count":1,"cards":["6D"],"remark":"rex-2","at":1800000002500}
805-652-270	14	1800000002500	{"type":"stood","at":1800000002500}
805-652-270	15	1800000002501	{"type":"offered","member":2,"secret_hash":"4bd5b413c7ffc2e32d97fa4db071660cfbfee01f112f9b66429b43a785e80109","at":1800000002501}
805-652-270	16	1800000002501	{"type":"moved","member":2,"token_hash":"29495e49938f4eaa20f90df7509a000426a9f93eefd813dc3851ce663ff201ac","at":1800000002501}
805-652-270	17	1800000003000	{"type":"gone","member":2,"node":"fea0b8b58112","at":1800000003000}
805-652-270	18	1800000602501	{"type":"here","member":2,"node":"af4c2ddd32b8","at":1800000602501}
882-601-439	1	1800000602501	{"type":"opened","format":1,"settings":{"rules":{"decks":"auto","order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none"},"first":"rotate","kids":true},"shared":false,"locked":false,"at":1800000602501}
882-601-439	2	1800000602501	{"type":"joined","kind":"person","name":"Ann","avatar":"unicorn","token_hash":"09d59250cd2b6c5b9a452e08899d4687e13003080e1230bd30ab08016f77ad68","at":1800000602501}
882-601-439	3	1800000602501	{"type":"arranged","order":[2],"at":1800000602501}
882-601-439	4	1800000602501	{"type":"here","member":2,"node":"fea0b8b58112","at":1800000602501}
882-601-439	5	1800000602501	{"type":"nodelost","node":"fea0b8b58112","at":1800000602501}
882-601-439	6	1800000602501	{"type":"here","member":2,"node":"af4c2ddd32b8","at":1800000602501}
954-682-590	1	1800000002501	{"type":"opened","format":1,"settings":{"preset":"dynamic","rules":{"decks":"auto","order":"up-down-same","opening":"starter","max-cards":"any","callers":"anyone","next-after-call":"caller-if-right","rank-after-call":"any","passing":"draw","last-play":"face-up","hand-size":7,"places":3,"hidden-extras":0,"play-limit":"none"},"first":"rotate"},"shared":false,"locked":false,"at":1800000002501}
954-682-590	2	1800000002501	{"type":"joined","kind":"person","name":"Ann","avatar":"whale","token_hash":"7dab6f68a882cb388bbe1802fedb5ccf6522b7ff7f0d7810e4c7e2e3c78e392e","at":1800000002501}
954-682-590	3	1800000002501	{"type":"arranged","order":[2],"at":1800000002501}
954-682-590	4	1800000002501	{"type":"here","member":2,"node":"fea0b8b58112","at":1800000002501}
954-682-590	5	1800000002501	{"type":"joined","kind":"person","name":"Ben","avatar":"unicorn","token_hash":"94b9ad6a3decf87a5fc280d58d5abfaa978ecc61158df460f760b42400717343","at":1800000002501,"command":"r546757848714"}
954-682-590	6	1800000002501	{"type":"here","member":5,"node":"fea0b8b58112","at":1800000002501}
954-682-590	7	1800000002501	{"type":"joined","kind":"person","name":"Cy","avatar":"octopus","token_hash":"c547cbf8a145c46a82ee6770d50742563c8545bda1fd2e1ec7b5850d2b3ef7e9","at":1800000002501,"command":"r546757848715"}
954-682-590	8	1800000002501	{"type":"here","member":7,"node":"fea0b8b58112","at":1800000002501}
954-682-590	9	1800000002501	{"type":"joined","kind":"screen","name":"","avatar":"","token_hash":"95e42d9020c6481a50b2241b82a61e1919fc2c061a1d49ad6784e9e13bf83ffc","at":1800000002501,"command":"r546757848716"}
954-682-590	10	1800000002501	{"type":"renamed","member":5,"name":"Zoë 李","avatar":"owl","at":1800000002501,"by":5,"command":"r546757848717"}
954-682-590	11	1800000002501	{"type":"joined","kind":"bot","name":"Tiger","avatar":"tiger","level":"easy","at":1800000002501,"by":2,"command":"r546757848718"}
954-682-590	12	1800000002501	{"type":"left","member":11,"at":1800000002501,"by":2,"command":"r546757848719"}
954-682-590	13	1800000002501	{"type":"locked","on":true,"at":1800000002501,"by":2,"command":"r546757848720"}
954-682-590	14	1800000002501	{"type":"agreed","member":7,"at":1800000002501,"by":7,"command":"r546757848721"}
954-682-590	15	1800000002501	{"type":"dealt","seats":[2,5,7],"preset":"dynamic","rules":{"decks":"auto","order":"up-down-same","opening":"starter","max-cards":"any","callers":"anyone","next-after-call":"caller-if-right","rank-after-call":"any","passing":"draw","last-play":"face-up","hand-size":7,"places":3,"hidden-extras":0,"play-limit":"none"},"first":0,"hands":[["2C","3D","5C","9D","JS","JH","QC"],["2D","4S","5D","6H","7D","9S","JC"],["AC","4D","7H","8C","8D","QH","QD"]],"starter":"6D","at":1800000002501,"by":2,"command":"r546757848722"}
954-682-590	16	1800000002501	{"type":"drew","card":"3S","at":1800000002501,"by":2,"command":"r546757848723"}
954-682-590	17	1800000002501	{"type":"claimed","rank":5,"count":1,"cards":["2D"],"at":1800000002501,"by":5,"command":"r546757848724"}
954-682-590	18	1800000002501	{"type":"doubted","seat":0,"at":1800000002501,"by":2,"command":"r546757848725"}
954-682-590	19	1800000002501	{"type":"called","seat":2,"tied":[0],"at":1800000002501,"by":7,"command":"r546757848726"}
954-682-590	20	1800000002501	{"type":"reacted","member":7,"reaction":"wow","at":1800000002501,"by":7,"command":"r546757848727"}
954-682-590	21	1800000002501	{"type":"paused","on":true,"at":1800000002501,"by":2,"command":"r546757848728"}
954-682-590	22	1800000002501	{"type":"paused","on":false,"at":1800000002501,"by":2,"command":"r546757848729"}
954-682-590	23	1800000002501	{"type":"lastround","play_limit":4,"at":1800000002501,"by":2,"command":"r546757848730"}
954-682-590	24	1800000002501	{"type":"claimed","rank":1,"count":1,"cards":["AC"],"at":1800000002501,"by":7,"command":"r546757848731"}
954-682-590	25	1800000002501	{"type":"letgo","seats":[0],"at":1800000002501,"by":2,"command":"r546757848732"}
954-682-590	26	1800000002501	{"type":"stood","at":1800000002501,"by":5,"command":"r546757848733"}
954-682-590	27	1800000002501	{"type":"claimed","rank":1,"count":1,"cards":["2C"],"at":1800000002501,"by":2,"command":"r546757848734"}
954-682-590	28	1800000002501	{"type":"letgo","seats":[1],"at":1800000002501,"by":5,"command":"r546757848735"}
954-682-590	29	1800000002501	{"type":"stood","at":1800000002501,"by":7,"command":"r546757848736"}
954-682-590	30	1800000002501	{"type":"claimed","rank":1,"count":1,"cards":["2D"],"at":1800000002501,"by":5,"command":"r546757848737"}
954-682-590	31	1800000002501	{"type":"letgo","seats":[0],"at":1800000002501,"by":2,"command":"r546757848738"}
954-682-590	32	1800000002501	{"type":"stood","at":1800000002501,"by":7,"command":"r546757848739"}
954-682-590	33	1800000002501	{"type":"configured","settings":{"preset":"same-rank","rules":{"decks":"auto","order":"same","opening":"any","max-cards":"any","callers":"anyone","next-after-call":"winner","rank-after-call":"any","passing":"free","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":1,"play-limit":8},"turn_clock":30},"at":1800000002501,"by":2,"command":"r546757848740"}
954-682-590	34	1800000002501	{"type":"dealt","seats":[2,5,7],"preset":"same-rank","rules":{"decks":"auto","order":"same","opening":"any","max-cards":"any","callers":"anyone","next-after-call":"winner","rank-after-call":"any","passing":"free","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":1,"play-limit":8},"first":2,"hands":[["AS","4S","4C","5H","6C","7S","7H","8H","9S","9C","9D","10S","JC","QC","KH","KC","KD"],["AH","2C","3S","3D","4H","4D","5S","5C","6H","7C","7D","8S","8C","8D","10C","JD","QD"],["AC","AD","2S","2H","2D","3H","3C","5D","6S","6D","9H","10H","10D","JS","JH","QS","QH","KS"]],"at":1800000002501,"by":2,"command":"r546757848741"}
954-682-590	35	1800000002501	{"type":"claimed","rank":1,"count":1,"cards":["AC"],"at":1800000002501,"by":7,"command":"r546757848742"}
954-682-590	36	1800000002501	{"type":"letgo","seats":[0],"at":1800000002501,"by":2,"command":"r546757848743"}
954-682-590	37	1800000002501	{"type":"stood","at":1800000002501,"by":5,"command":"r546757848744"}
954-682-590	38	1800000002501	{"type":"passed","at":1800000002501,"by":2,"command":"r546757848745"}
954-682-590	39	1800000002831	{"type":"resumed","at":1800000002831}
954-682-590	40	1800000005501	{"type":"gone","member":7,"node":"fea0b8b58112","at":1800000005501}
954-682-590	41	1800000025501	{"type":"covered","member":7,"at":1800000025501}
954-682-590	42	1800000032831	{"type":"claimed","rank":1,"count":1,"cards":["AH"],"timed_out":true,"at":1800000032831}
954-682-590	43	1800000036831	{"type":"stood","at":1800000036831}
954-682-590	44	1800000037631	{"type":"claimed","rank":1,"count":1,"cards":["AD","9H"],"at":1800000037631}
954-682-590	45	1800000041631	{"type":"stood","at":1800000041631}
954-682-590	46	1800000071631	{"type":"claimed","rank":1,"count":1,"cards":["AS","8H"],"timed_out":true,"at":1800000071631}
954-682-590	47	1800000075631	{"type":"stood","at":1800000075631}
954-682-590	48	1800000105631	{"type":"claimed","rank":1,"count":1,"cards":["6H"],"timed_out":true,"at":1800000105631}
954-682-590	49	1800000109631	{"type":"stood","at":1800000109631}
954-682-590	50	1800000110431	{"type":"claimed","rank":1,"count":1,"cards":["5D"],"at":1800000110431}
954-682-590	51	1800000114431	{"type":"stood","at":1800000114431}
954-682-590	52	1800000144431	{"type":"passed","timed_out":true,"at":1800000144431}
954-682-590	53	1800000174431	{"type":"claimed","rank":1,"count":3,"cards":["10C","JD","QD"],"timed_out":true,"at":1800000174431}
954-682-590	54	1800000178431	{"type":"called","seat":2,"at":1800000178431}
954-682-590	55	1800000182031	{"type":"claimed","rank":2,"count":3,"cards":["2S","2H","2D","KS"],"at":1800000182031}
954-682-590	56	1800000186031	{"type":"stood","at":1800000186031}
954-682-590	57	1800000602501	{"type":"here","member":7,"node":"fea0b8b58112","at":1800000602501}
954-682-590	58	1800000602501	{"type":"dealt","seats":[2,5,7],"preset":"same-rank","rules":{"decks":"auto","order":"same","opening":"any","max-cards":"any","callers":"anyone","next-after-call":"winner","rank-after-call":"any","passing":"free","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":1,"play-limit":8},"first":1,"hands":[["AH","2D","3C","5H","5C","5D","6S","6H","7S","7C","8H","8C","8D","9H","JH","JC","QH"],["AS","2S","2H","2C","4S","4H","4C","5S","6D","8S","9S","9C","10H","10C","10D","JS","KH","KD"],["AC","AD","3S","3H","3D","4D","6C","7H","7D","9D","10S","JD","QS","QC","QD","KS","KC"]],"at":1800000602501,"by":2,"command":"r546757848746"}
954-682-590	59	1800000602501	{"type":"claimed","rank":1,"count":1,"cards":["AS"],"at":1800000602501,"by":5,"command":"r546757848747"}
954-682-590	60	1800000602501	{"type":"nodelost","node":"fea0b8b58112","at":1800000602501}
954-682-590	61	1800000602501	{"type":"here","member":2,"node":"af4c2ddd32b8","at":1800000602501}
954-682-590	62	1800000602501	{"type":"here","member":5,"node":"af4c2ddd32b8","at":1800000602501}
954-682-590	63	1800000602501	{"type":"here","member":7,"node":"af4c2ddd32b8","at":1800000602501}
\.
COPY idoubtit.nodes (node, pid, seen_at) FROM stdin;
\.
COPY idoubtit.tables (code, opened_at) FROM stdin;
147-411-195	1800000602501
179-264-405	1800000602501
805-652-270	1800000000000
882-601-439	1800000602501
954-682-590	1800000002501
\.
ALTER TABLE ONLY idoubtit.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (code, seq);
ALTER TABLE ONLY idoubtit.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (node);
ALTER TABLE ONLY idoubtit.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (code);
ALTER TABLE ONLY idoubtit.entries
    ADD CONSTRAINT entries_code_fkey FOREIGN KEY (code) REFERENCES idoubtit.tables(code) ON DELETE CASCADE;
