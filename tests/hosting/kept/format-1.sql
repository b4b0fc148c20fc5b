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
1	eeb9d596bf084a7b9cd8f163813574ec
\.
COPY idoubtit.entries (code, seq, at, body) FROM stdin;
cactus-table-pasta	1	1800000600000	{"type":"opened","format":1,"settings":{"preset":"classic","rules":{"decks":"auto","order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none"},"window":4,"turn_clock":0,"pace":"normal","first":"rotate","coach":false,"kids":true,"practice":false},"shared":false,"locked":false,"at":1800000600000}
cactus-table-pasta	2	1800000600000	{"type":"joined","kind":"person","name":"Ann","avatar":"frog","token_hash":"7c4c27cbdb56de7e2918601ed816cc4b02f999785f5cd3be2cdba48f4ce35e99","at":1800000600000}
cactus-table-pasta	3	1800000600000	{"type":"arranged","order":[2],"at":1800000600000}
cactus-table-pasta	4	1800000600000	{"type":"here","member":2,"node":"5d55fb7f10fc","at":1800000600000}
cactus-table-pasta	5	1800000600000	{"type":"nodelost","node":"5d55fb7f10fc","at":1800000600000}
cactus-table-pasta	6	1800000600000	{"type":"here","member":2,"node":"77bfa943b165","at":1800000600000}
cherry-taxi-hamster	1	1800000600000	{"type":"opened","format":1,"settings":{"preset":"classic","rules":{"decks":"auto","order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none"},"window":4,"turn_clock":0,"pace":"normal","first":"rotate","coach":false,"kids":false,"practice":true},"shared":false,"locked":true,"at":1800000600000}
cherry-taxi-hamster	2	1800000600000	{"type":"joined","kind":"person","name":"Ann","avatar":"octopus","token_hash":"3a980275309415b6d76e76a9492f685e9f8f9fa9125962d289de1ff75ac4a755","at":1800000600000}
cherry-taxi-hamster	3	1800000600000	{"type":"joined","kind":"bot","name":"Owl","avatar":"owl","level":"casual","at":1800000600000}
cherry-taxi-hamster	4	1800000600000	{"type":"arranged","order":[2,3],"at":1800000600000}
cherry-taxi-hamster	5	1800000600000	{"type":"dealt","seats":[2,3],"preset":"classic","rules":{"decks":"auto","order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":5,"places":1,"hidden-extras":0,"play-limit":7},"first":1,"hands":[["4C","5D","7H","9C","JS"],["AD","3S","9D","10C","KH"]],"practice":true,"at":1800000600000}
cherry-taxi-hamster	6	1800000600000	{"type":"here","member":2,"node":"5d55fb7f10fc","at":1800000600000}
cherry-taxi-hamster	7	1800000600000	{"type":"nodelost","node":"5d55fb7f10fc","at":1800000600000}
cherry-taxi-hamster	8	1800000600000	{"type":"here","member":2,"node":"77bfa943b165","at":1800000600000}
daisy-garden-saddle	1	1800000600000	{"type":"opened","format":1,"settings":{"preset":"classic","rules":{"decks":"auto","order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none"},"window":4,"turn_clock":0,"pace":"normal","first":"rotate","coach":false,"kids":false,"practice":false},"shared":true,"locked":true,"at":1800000600000}
daisy-garden-saddle	2	1800000600000	{"type":"joined","kind":"person","name":"","avatar":"","token_hash":"881a348db65373d363be95a9b5fc227236496da5a89bb6b22ba5b84fa9e8920e","at":1800000600000}
daisy-garden-saddle	3	1800000600000	{"type":"joined","kind":"guest","name":"Ann","avatar":"frog","at":1800000600000}
daisy-garden-saddle	4	1800000600000	{"type":"joined","kind":"guest","name":"Ben","avatar":"turtle","at":1800000600000}
daisy-garden-saddle	5	1800000600000	{"type":"joined","kind":"bot","name":"Panda","avatar":"panda","level":"easy","at":1800000600000}
daisy-garden-saddle	6	1800000600000	{"type":"arranged","order":[3,4,5],"at":1800000600000}
daisy-garden-saddle	7	1800000600000	{"type":"dealt","seats":[3,4,5],"preset":"classic","rules":{"decks":"auto","order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none"},"first":0,"hands":[["AH","2C","2D","4S","5S","5C","5D","6S","6H","7S","7C","8H","8C","8D","10S","JH","QS","QH"],["AS","2S","2H","4H","4C","5H","6D","7D","8S","9S","9H","9C","10H","10C","JC","JD","KS"],["AC","AD","3S","3H","3C","3D","4D","6C","7H","9D","10D","JS","QC","QD","KH","KC","KD"]],"at":1800000600000}
daisy-garden-saddle	8	1800000600000	{"type":"here","member":2,"node":"5d55fb7f10fc","at":1800000600000}
daisy-garden-saddle	9	1800000600000	{"type":"nodelost","node":"5d55fb7f10fc","at":1800000600000}
daisy-garden-saddle	10	1800000600000	{"type":"here","member":2,"node":"77bfa943b165","at":1800000600000}
lobster-forest-hat	1	1800000000000	{"type":"opened","format":1,"settings":{"preset":"dynamic","rules":{"decks":"auto","order":"up-down-same","opening":"starter","max-cards":"any","callers":"anyone","next-after-call":"caller-if-right","rank-after-call":"any","passing":"draw","last-play":"face-up","hand-size":7,"places":3,"hidden-extras":0,"play-limit":"none"},"window":4,"turn_clock":0,"pace":"normal","first":"rotate","coach":false,"kids":false,"practice":false},"shared":false,"locked":false,"at":1800000000000}
lobster-forest-hat	2	1800000000000	{"type":"joined","kind":"person","name":"Ann","avatar":"panda","token_hash":"508a17e4143da90f9abe1e40a99a4082533c0c80c06e8a570b82a2fadec2726b","at":1800000000000}
lobster-forest-hat	3	1800000000000	{"type":"arranged","order":[2],"at":1800000000000}
lobster-forest-hat	4	1800000000000	{"type":"here","member":2,"node":"5d55fb7f10fc","at":1800000000000}
lobster-forest-hat	5	1800000000000	{"type":"joined","kind":"person","name":"Ben","avatar":"unicorn","token_hash":"d65748ff2e0553e8d7ca62c43f7e43ec61457632fa9ac2c819190f0d57855765","at":1800000000000,"command":"r0"}
lobster-forest-hat	6	1800000000000	{"type":"here","member":5,"node":"5d55fb7f10fc","at":1800000000000}
lobster-forest-hat	7	1800000000000	{"type":"joined","kind":"person","name":"Cy","avatar":"whale","token_hash":"2ba987aab75e67ff1e51c97da2b6e5ba90b7787d23c72784b59a3ea29a90aa91","at":1800000000000,"command":"r1"}
lobster-forest-hat	8	1800000000000	{"type":"here","member":7,"node":"5d55fb7f10fc","at":1800000000000}
lobster-forest-hat	9	1800000000000	{"type":"joined","kind":"screen","name":"","avatar":"","token_hash":"ca7d5506833437b389ff2ee94c524c95f5107d5f4e1675286c70fb7534fd646c","at":1800000000000,"command":"r2"}
lobster-forest-hat	10	1800000000000	{"type":"renamed","member":5,"name":"Zoë 李","avatar":"owl","at":1800000000000,"by":5,"command":"r3"}
lobster-forest-hat	11	1800000000000	{"type":"joined","kind":"bot","name":"Tiger","avatar":"tiger","level":"easy","at":1800000000000,"by":2,"command":"r4"}
lobster-forest-hat	12	1800000000000	{"type":"left","member":11,"at":1800000000000,"by":2,"command":"r5"}
lobster-forest-hat	13	1800000000000	{"type":"locked","on":true,"at":1800000000000,"by":2,"command":"r6"}
lobster-forest-hat	14	1800000000000	{"type":"agreed","member":7,"at":1800000000000,"by":7,"command":"r7"}
lobster-forest-hat	15	1800000000000	{"type":"dealt","seats":[2,5,7],"preset":"dynamic","rules":{"decks":"auto","order":"up-down-same","opening":"starter","max-cards":"any","callers":"anyone","next-after-call":"caller-if-right","rank-after-call":"any","passing":"draw","last-play":"face-up","hand-size":7,"places":3,"hidden-extras":0,"play-limit":"none"},"first":0,"hands":[["2S","2D","5S","8S","8C","8D","KS"],["AH","2C","4H","7S","JH","JD","QD"],["AS","4C","5H","6S","7D","QS","QC"]],"starter":"10S","at":1800000000000,"by":2,"command":"r8"}
lobster-forest-hat	16	1800000000000	{"type":"drew","card":"3S","at":1800000000000,"by":2,"command":"r9"}
lobster-forest-hat	17	1800000000000	{"type":"claimed","rank":9,"count":1,"cards":["AH"],"at":1800000000000,"by":5,"command":"r10"}
lobster-forest-hat	18	1800000000000	{"type":"doubted","seat":0,"at":1800000000000,"by":2,"command":"r11"}
lobster-forest-hat	19	1800000000000	{"type":"called","seat":2,"tied":[0],"at":1800000000000,"by":7,"command":"r12"}
lobster-forest-hat	20	1800000000000	{"type":"reacted","member":7,"reaction":"wow","at":1800000000000,"by":7,"command":"r13"}
lobster-forest-hat	21	1800000000000	{"type":"paused","on":true,"at":1800000000000,"by":2,"command":"r14"}
lobster-forest-hat	22	1800000000000	{"type":"paused","on":false,"at":1800000000000,"by":2,"command":"r15"}
lobster-forest-hat	23	1800000000000	{"type":"lastround","play_limit":4,"at":1800000000000,"by":2,"command":"r16"}
lobster-forest-hat	24	1800000000000	{"type":"claimed","rank":1,"count":1,"cards":["AS"],"at":1800000000000,"by":7,"command":"r17"}
lobster-forest-hat	25	1800000000000	{"type":"letgo","seats":[0],"at":1800000000000,"by":2,"command":"r18"}
lobster-forest-hat	26	1800000000000	{"type":"stood","at":1800000000000,"by":5,"command":"r19"}
lobster-forest-hat	27	1800000000000	{"type":"claimed","rank":1,"count":1,"cards":["2S"],"at":1800000000000,"by":2,"command":"r20"}
lobster-forest-hat	28	1800000000000	{"type":"letgo","seats":[1],"at":1800000000000,"by":5,"command":"r21"}
lobster-forest-hat	29	1800000000000	{"type":"stood","at":1800000000000,"by":7,"command":"r22"}
lobster-forest-hat	30	1800000000000	{"type":"claimed","rank":1,"count":1,"cards":["AH"],"at":1800000000000,"by":5,"command":"r23"}
lobster-forest-hat	31	1800000000000	{"type":"letgo","seats":[0],"at":1800000000000,"by":2,"command":"r24"}
lobster-forest-hat	32	1800000000000	{"type":"stood","at":1800000000000,"by":7,"command":"r25"}
lobster-forest-hat	33	1800000000000	{"type":"configured","settings":{"preset":"same-rank","rules":{"decks":"auto","order":"same","opening":"any","max-cards":"any","callers":"anyone","next-after-call":"winner","rank-after-call":"any","passing":"free","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":1,"play-limit":8},"window":4,"turn_clock":30,"pace":"normal","first":"random","coach":false,"kids":false,"practice":false},"at":1800000000000,"by":2,"command":"r26"}
lobster-forest-hat	34	1800000000000	{"type":"dealt","seats":[2,5,7],"preset":"same-rank","rules":{"decks":"auto","order":"same","opening":"any","max-cards":"any","callers":"anyone","next-after-call":"winner","rank-after-call":"any","passing":"free","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":1,"play-limit":8},"first":2,"hands":[["AC","4S","5C","5D","6H","7H","7D","8C","8D","9S","10H","JH","JC","QH","QC","KS","KC"],["AD","2H","3D","4C","4D","5S","5H","6C","6D","7S","7C","8S","9D","10S","10C","JS","KD"],["AS","AH","2S","2C","2D","3S","3H","3C","4H","6S","8H","9H","9C","10D","JD","QS","QD","KH"]],"at":1800000000000,"by":2,"command":"r27"}
lobster-forest-hat	35	1800000000000	{"type":"claimed","rank":1,"count":1,"cards":["AS"],"at":1800000000000,"by":7,"command":"r28"}
lobster-forest-hat	36	1800000000000	{"type":"letgo","seats":[0],"at":1800000000000,"by":2,"command":"r29"}
lobster-forest-hat	37	1800000000000	{"type":"stood","at":1800000000000,"by":5,"command":"r30"}
lobster-forest-hat	38	1800000000000	{"type":"passed","at":1800000000000,"by":2,"command":"r31"}
lobster-forest-hat	39	1800000000330	{"type":"resumed","at":1800000000330}
lobster-forest-hat	40	1800000003000	{"type":"gone","member":7,"node":"5d55fb7f10fc","at":1800000003000}
lobster-forest-hat	41	1800000023000	{"type":"covered","member":7,"at":1800000023000}
lobster-forest-hat	42	1800000030330	{"type":"claimed","rank":1,"count":1,"cards":["AD"],"timed_out":true,"at":1800000030330}
lobster-forest-hat	43	1800000034330	{"type":"stood","at":1800000034330}
lobster-forest-hat	44	1800000035130	{"type":"claimed","rank":1,"count":1,"cards":["AH"],"at":1800000035130}
lobster-forest-hat	45	1800000039130	{"type":"stood","at":1800000039130}
lobster-forest-hat	46	1800000069130	{"type":"claimed","rank":1,"count":1,"cards":["AC"],"timed_out":true,"at":1800000069130}
lobster-forest-hat	47	1800000073130	{"type":"stood","at":1800000073130}
lobster-forest-hat	48	1800000103130	{"type":"claimed","rank":1,"count":1,"cards":["8S"],"timed_out":true,"at":1800000103130}
lobster-forest-hat	49	1800000107130	{"type":"stood","at":1800000107130}
lobster-forest-hat	50	1800000107930	{"type":"passed","at":1800000107930}
lobster-forest-hat	51	1800000137930	{"type":"claimed","rank":1,"count":1,"cards":["6H"],"timed_out":true,"at":1800000137930}
lobster-forest-hat	52	1800000141930	{"type":"stood","at":1800000141930}
lobster-forest-hat	53	1800000171930	{"type":"claimed","rank":1,"count":1,"cards":["9D"],"timed_out":true,"at":1800000171930}
lobster-forest-hat	54	1800000175930	{"type":"stood","at":1800000175930}
lobster-forest-hat	55	1800000176730	{"type":"claimed","rank":1,"count":1,"cards":["8H"],"at":1800000176730}
lobster-forest-hat	56	1800000180730	{"type":"stood","at":1800000180730}
lobster-forest-hat	57	1800000600000	{"type":"here","member":7,"node":"5d55fb7f10fc","at":1800000600000}
lobster-forest-hat	58	1800000600000	{"type":"dealt","seats":[2,5,7],"preset":"same-rank","rules":{"decks":"auto","order":"same","opening":"any","max-cards":"any","callers":"anyone","next-after-call":"winner","rank-after-call":"any","passing":"free","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":1,"play-limit":8},"first":2,"hands":[["AD","3S","4S","4H","6C","6D","7C","7D","8C","8D","9S","9H","9D","10S","10C","KS","KD"],["AS","AH","AC","2H","2D","5H","5C","5D","6S","6H","7S","7H","8S","8H","JC","KH","KC"],["2S","2C","3H","3C","3D","4C","4D","5S","9C","10H","10D","JS","JH","JD","QS","QH","QC","QD"]],"at":1800000600000,"by":2,"command":"r32"}
lobster-forest-hat	59	1800000600000	{"type":"claimed","rank":1,"count":1,"cards":["2S"],"at":1800000600000,"by":7,"command":"r33"}
lobster-forest-hat	60	1800000600000	{"type":"nodelost","node":"5d55fb7f10fc","at":1800000600000}
lobster-forest-hat	61	1800000600000	{"type":"here","member":2,"node":"77bfa943b165","at":1800000600000}
lobster-forest-hat	62	1800000600000	{"type":"here","member":5,"node":"77bfa943b165","at":1800000600000}
lobster-forest-hat	63	1800000600000	{"type":"here","member":7,"node":"77bfa943b165","at":1800000600000}
\.
COPY idoubtit.nodes (node, pid, seen_at) FROM stdin;
\.
COPY idoubtit.tables (code, opened_at) FROM stdin;
cactus-table-pasta	1800000600000
cherry-taxi-hamster	1800000600000
daisy-garden-saddle	1800000600000
lobster-forest-hat	1800000000000
\.
ALTER TABLE ONLY idoubtit.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (code, seq);
ALTER TABLE ONLY idoubtit.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (node);
ALTER TABLE ONLY idoubtit.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (code);
ALTER TABLE ONLY idoubtit.entries
    ADD CONSTRAINT entries_code_fkey FOREIGN KEY (code) REFERENCES idoubtit.tables(code) ON DELETE CASCADE;
