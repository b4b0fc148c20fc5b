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
1	cf92afc2689848c29877e82cc4841cbb
\.
COPY idoubtit.entries (code, seq, at, body) FROM stdin;
circus-mirror-door	1	1800000002501	{"type":"opened","format":1,"settings":{"preset":"dynamic","rules":{"decks":"auto","order":"up-down-same","opening":"starter","max-cards":"any","callers":"anyone","next-after-call":"caller-if-right","rank-after-call":"any","passing":"draw","last-play":"face-up","hand-size":7,"places":3,"hidden-extras":0,"play-limit":"none"},"first":"rotate"},"shared":false,"locked":false,"at":1800000002501}
circus-mirror-door	2	1800000002501	{"type":"joined","kind":"person","name":"Ann","avatar":"octopus","token_hash":"fb6d210260db87bdc6e8a02e24e6a8f332a13711e3301ee54eed11be668ccc2b","at":1800000002501}
circus-mirror-door	3	1800000002501	{"type":"arranged","order":[2],"at":1800000002501}
circus-mirror-door	4	1800000002501	{"type":"here","member":2,"node":"afff50255079","at":1800000002501}
circus-mirror-door	5	1800000002501	{"type":"joined","kind":"person","name":"Ben","avatar":"tiger","token_hash":"783a2685c2c1f9f28bc2ee2d77185fa25312387b3027ad6ebb54dba1e57467d8","at":1800000002501,"command":"r2"}
circus-mirror-door	6	1800000002501	{"type":"here","member":5,"node":"afff50255079","at":1800000002501}
circus-mirror-door	7	1800000002501	{"type":"joined","kind":"person","name":"Cy","avatar":"unicorn","token_hash":"4f54a7434b97c3ae8f84dcd4b9a1be57e71a821114264401fcdccc94efbe34c7","at":1800000002501,"command":"r3"}
circus-mirror-door	8	1800000002501	{"type":"here","member":7,"node":"afff50255079","at":1800000002501}
circus-mirror-door	9	1800000002501	{"type":"joined","kind":"screen","name":"","avatar":"","token_hash":"51c59a72f36c11cfcf28db102424c2f41fb39ed002accc33bd050a7d45a6e09b","at":1800000002501,"command":"r4"}
circus-mirror-door	10	1800000002501	{"type":"renamed","member":5,"name":"Zoë 李","avatar":"owl","at":1800000002501,"by":5,"command":"r5"}
circus-mirror-door	11	1800000002501	{"type":"joined","kind":"bot","name":"Tiger","avatar":"tiger","level":"easy","at":1800000002501,"by":2,"command":"r6"}
circus-mirror-door	12	1800000002501	{"type":"left","member":11,"at":1800000002501,"by":2,"command":"r7"}
circus-mirror-door	13	1800000002501	{"type":"locked","on":true,"at":1800000002501,"by":2,"command":"r8"}
circus-mirror-door	14	1800000002501	{"type":"agreed","member":7,"at":1800000002501,"by":7,"command":"r9"}
circus-mirror-door	15	1800000002501	{"type":"dealt","seats":[2,5,7],"preset":"dynamic","rules":{"decks":"auto","order":"up-down-same","opening":"starter","max-cards":"any","callers":"anyone","next-after-call":"caller-if-right","rank-after-call":"any","passing":"draw","last-play":"face-up","hand-size":7,"places":3,"hidden-extras":0,"play-limit":"none"},"first":0,"hands":[["2D","5C","6H","JS","QH","QC","QD"],["4S","5D","7D","9S","10H","QS","KH"],["AC","4D","7H","8C","8D","9D","JC"]],"starter":"4H","at":1800000002501,"by":2,"command":"r10"}
circus-mirror-door	16	1800000002501	{"type":"drew","card":"7C","at":1800000002501,"by":2,"command":"r11"}
circus-mirror-door	17	1800000002501	{"type":"claimed","rank":3,"count":1,"cards":["4S"],"at":1800000002501,"by":5,"command":"r12"}
circus-mirror-door	18	1800000002501	{"type":"doubted","seat":0,"at":1800000002501,"by":2,"command":"r13"}
circus-mirror-door	19	1800000002501	{"type":"called","seat":2,"tied":[0],"at":1800000002501,"by":7,"command":"r14"}
circus-mirror-door	20	1800000002501	{"type":"reacted","member":7,"reaction":"wow","at":1800000002501,"by":7,"command":"r15"}
circus-mirror-door	21	1800000002501	{"type":"paused","on":true,"at":1800000002501,"by":2,"command":"r16"}
circus-mirror-door	22	1800000002501	{"type":"paused","on":false,"at":1800000002501,"by":2,"command":"r17"}
circus-mirror-door	23	1800000002501	{"type":"lastround","play_limit":4,"at":1800000002501,"by":2,"command":"r18"}
circus-mirror-door	24	1800000002501	{"type":"claimed","rank":1,"count":1,"cards":["AC"],"at":1800000002501,"by":7,"command":"r19"}
circus-mirror-door	25	1800000002501	{"type":"letgo","seats":[0],"at":1800000002501,"by":2,"command":"r20"}
circus-mirror-door	26	1800000002501	{"type":"stood","at":1800000002501,"by":5,"command":"r21"}
circus-mirror-door	27	1800000002501	{"type":"claimed","rank":1,"count":1,"cards":["2D"],"at":1800000002501,"by":2,"command":"r22"}
circus-mirror-door	28	1800000002501	{"type":"letgo","seats":[1],"at":1800000002501,"by":5,"command":"r23"}
circus-mirror-door	29	1800000002501	{"type":"stood","at":1800000002501,"by":7,"command":"r24"}
circus-mirror-door	30	1800000002501	{"type":"claimed","rank":1,"count":1,"cards":["4S"],"at":1800000002501,"by":5,"command":"r25"}
circus-mirror-door	31	1800000002501	{"type":"letgo","seats":[0],"at":1800000002501,"by":2,"command":"r26"}
circus-mirror-door	32	1800000002501	{"type":"stood","at":1800000002501,"by":7,"command":"r27"}
circus-mirror-door	33	1800000002501	{"type":"configured","settings":{"preset":"same-rank","rules":{"decks":"auto","order":"same","opening":"any","max-cards":"any","callers":"anyone","next-after-call":"winner","rank-after-call":"any","passing":"free","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":1,"play-limit":8},"turn_clock":30},"at":1800000002501,"by":2,"command":"r28"}
circus-mirror-door	34	1800000002501	{"type":"dealt","seats":[2,5,7],"preset":"same-rank","rules":{"decks":"auto","order":"same","opening":"any","max-cards":"any","callers":"anyone","next-after-call":"winner","rank-after-call":"any","passing":"free","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":1,"play-limit":8},"first":2,"hands":[["AS","3S","4C","5H","6C","7S","7H","8H","9S","9H","9D","10S","10C","JC","JD","KS","KH"],["AD","2C","3D","4H","4D","5S","5C","7D","8C","8D","9C","10D","JS","QS","QH","QC","QD"],["AH","AC","2S","2H","2D","3H","3C","4S","5D","6S","6H","6D","7C","8S","10H","JH","KC","KD"]],"at":1800000002501,"by":2,"command":"r29"}
circus-mirror-door	35	1800000002501	{"type":"claimed","rank":1,"count":1,"cards":["AH"],"at":1800000002501,"by":7,"command":"r30"}
circus-mirror-door	36	1800000002501	{"type":"letgo","seats":[0],"at":1800000002501,"by":2,"command":"r31"}
circus-mirror-door	37	1800000002501	{"type":"stood","at":1800000002501,"by":5,"command":"r32"}
circus-mirror-door	38	1800000002501	{"type":"passed","at":1800000002501,"by":2,"command":"r33"}
circus-mirror-door	39	1800000002831	{"type":"resumed","at":1800000002831}
circus-mirror-door	40	1800000005501	{"type":"gone","member":7,"node":"afff50255079","at":1800000005501}
circus-mirror-door	41	1800000025501	{"type":"covered","member":7,"at":1800000025501}
circus-mirror-door	42	1800000032831	{"type":"claimed","rank":1,"count":1,"cards":["AD"],"timed_out":true,"at":1800000032831}
circus-mirror-door	43	1800000036831	{"type":"stood","at":1800000036831}
circus-mirror-door	44	1800000037631	{"type":"claimed","rank":1,"count":1,"cards":["AC","7C"],"at":1800000037631}
circus-mirror-door	45	1800000041631	{"type":"stood","at":1800000041631}
circus-mirror-door	46	1800000071631	{"type":"claimed","rank":1,"count":1,"cards":["AS","8H"],"timed_out":true,"at":1800000071631}
circus-mirror-door	47	1800000075631	{"type":"stood","at":1800000075631}
circus-mirror-door	48	1800000105631	{"type":"claimed","rank":1,"count":3,"cards":["7D","9C","10D"],"timed_out":true,"at":1800000105631}
circus-mirror-door	49	1800000109631	{"type":"called","seat":2,"at":1800000109631}
circus-mirror-door	50	1800000113231	{"type":"claimed","rank":2,"count":3,"cards":["2S","2H","2D"],"at":1800000113231}
circus-mirror-door	51	1800000117231	{"type":"stood","at":1800000117231}
circus-mirror-door	52	1800000147231	{"type":"claimed","rank":2,"count":1,"cards":["6C"],"timed_out":true,"at":1800000147231}
circus-mirror-door	53	1800000151231	{"type":"stood","at":1800000151231}
circus-mirror-door	54	1800000181231	{"type":"claimed","rank":2,"count":1,"cards":["2C"],"timed_out":true,"at":1800000181231}
circus-mirror-door	55	1800000185231	{"type":"called","seat":2,"at":1800000185231}
circus-mirror-door	56	1800000602501	{"type":"here","member":7,"node":"afff50255079","at":1800000602501}
circus-mirror-door	57	1800000602501	{"type":"dealt","seats":[2,5,7],"preset":"same-rank","rules":{"decks":"auto","order":"same","opening":"any","max-cards":"any","callers":"anyone","next-after-call":"winner","rank-after-call":"any","passing":"free","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":1,"play-limit":8},"first":0,"hands":[["AH","2D","3C","5S","5H","5C","5D","6S","6H","7S","7C","8H","8C","8D","9H","JH","JC","KD"],["AS","2S","2H","2C","3S","4S","4H","6D","8S","9S","10H","10C","10D","JD","QH","KH","KC"],["AC","AD","3H","3D","4C","4D","6C","7H","7D","9C","9D","10S","JS","QS","QC","QD","KS"]],"at":1800000602501,"by":2,"command":"r34"}
circus-mirror-door	58	1800000602501	{"type":"claimed","rank":1,"count":1,"cards":["AH"],"at":1800000602501,"by":2,"command":"r35"}
circus-mirror-door	59	1800000602501	{"type":"nodelost","node":"afff50255079","at":1800000602501}
circus-mirror-door	60	1800000602501	{"type":"here","member":2,"node":"3e6cf3c55fd7","at":1800000602501}
circus-mirror-door	61	1800000602501	{"type":"here","member":5,"node":"3e6cf3c55fd7","at":1800000602501}
circus-mirror-door	62	1800000602501	{"type":"here","member":7,"node":"3e6cf3c55fd7","at":1800000602501}
fountain-jungle-peanut	1	1800000602501	{"type":"opened","format":1,"settings":{"rules":{"decks":"auto","order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none"},"first":"rotate"},"shared":true,"locked":true,"at":1800000602501}
fountain-jungle-peanut	2	1800000602501	{"type":"joined","kind":"person","name":"","avatar":"","token_hash":"dea6c7d31113c8847c8e1d1500545636da2aad4e9ac8675a3111287544e20658","at":1800000602501}
fountain-jungle-peanut	3	1800000602501	{"type":"joined","kind":"guest","name":"Ann","avatar":"octopus","at":1800000602501}
fountain-jungle-peanut	4	1800000602501	{"type":"joined","kind":"guest","name":"Ben","avatar":"whale","at":1800000602501}
fountain-jungle-peanut	5	1800000602501	{"type":"joined","kind":"bot","name":"Tiger","avatar":"tiger","level":"easy","at":1800000602501}
fountain-jungle-peanut	6	1800000602501	{"type":"arranged","order":[3,4,5],"at":1800000602501}
fountain-jungle-peanut	7	1800000602501	{"type":"dealt","seats":[3,4,5],"preset":"classic","rules":{"decks":"auto","order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none"},"first":0,"hands":[["AS","AC","AD","2S","3S","3C","4H","5S","5D","7C","8H","9D","10S","QH","QD","KS","KC","KD"],["2C","3H","3D","4S","4D","5C","6H","7H","7D","8C","9S","9C","10H","JH","JC","JD","KH"],["AH","2H","2D","4C","5H","6S","6C","6D","7S","8S","8D","9H","10C","10D","JS","QS","QC"]],"at":1800000602501}
fountain-jungle-peanut	8	1800000602501	{"type":"here","member":2,"node":"afff50255079","at":1800000602501}
fountain-jungle-peanut	9	1800000602501	{"type":"nodelost","node":"afff50255079","at":1800000602501}
fountain-jungle-peanut	10	1800000602501	{"type":"here","member":2,"node":"3e6cf3c55fd7","at":1800000602501}
pebble-bonnet-kitchen	1	1800000602501	{"type":"opened","format":1,"settings":{"rules":{"decks":"auto","order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none"},"first":"rotate","kids":true},"shared":false,"locked":false,"at":1800000602501}
pebble-bonnet-kitchen	2	1800000602501	{"type":"joined","kind":"person","name":"Ann","avatar":"unicorn","token_hash":"5f4261057a7772c0b91ceac567573f4289c3a5470d3841458cfb01a78dc60037","at":1800000602501}
pebble-bonnet-kitchen	3	1800000602501	{"type":"arranged","order":[2],"at":1800000602501}
pebble-bonnet-kitchen	4	1800000602501	{"type":"here","member":2,"node":"afff50255079","at":1800000602501}
pebble-bonnet-kitchen	5	1800000602501	{"type":"nodelost","node":"afff50255079","at":1800000602501}
pebble-bonnet-kitchen	6	1800000602501	{"type":"here","member":2,"node":"3e6cf3c55fd7","at":1800000602501}
pencil-pirate-butter	1	1800000000000	{"type":"opened","format":1,"settings":{"rules":{"decks":"auto","order":"up","opening":"any","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":1,"places":2,"hidden-extras":0,"play-limit":9,"pack":36,"last-call":"free"},"first":"rotate","face_up":true,"shout":"bluff","match":2},"shared":false,"locked":true,"at":1800000000000}
pencil-pirate-butter	2	1800000000000	{"type":"joined","kind":"person","name":"Ann","avatar":"unicorn","token_hash":"1a0f06b61e62fe5d23e0e7c1b76462f7b8850cca2c388e26f5ec239fde7eb949","at":1800000000000}
pencil-pirate-butter	3	1800000000000	{"type":"joined","kind":"bot","name":"Pip","avatar":"rabbit","level":"easy","rival":"pip","at":1800000000000}
pencil-pirate-butter	4	1800000000000	{"type":"joined","kind":"bot","name":"Rex","avatar":"lion","level":"casual","rival":"rex","at":1800000000000}
pencil-pirate-butter	5	1800000000000	{"type":"arranged","order":[2,3,4],"at":1800000000000}
pencil-pirate-butter	6	1800000000000	{"type":"dealt","seats":[2,3,4],"preset":"classic","rules":{"decks":"auto","order":"up","opening":"any","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":1,"places":2,"hidden-extras":0,"play-limit":9,"pack":36,"last-call":"free"},"first":0,"hands":[["6S"],["9S"],["6D"]],"face_up":true,"at":1800000000000}
pencil-pirate-butter	7	1800000000000	{"type":"here","member":2,"node":"afff50255079","at":1800000000000}
pencil-pirate-butter	8	1800000000000	{"type":"claimed","rank":6,"count":1,"cards":["6S"],"remark":"honest","at":1800000000000,"by":2,"command":"r0"}
pencil-pirate-butter	9	1800000002300	{"type":"called","seat":1,"at":1800000002300}
pencil-pirate-butter	10	1800000002500	{"type":"skipped","at":1800000002500,"by":2,"command":"r1"}
pencil-pirate-butter	11	1800000002500	{"type":"claimed","rank":7,"count":1,"cards":["6S"],"at":1800000002500}
pencil-pirate-butter	12	1800000002500	{"type":"stood","at":1800000002500}
pencil-pirate-butter	13	1800000002500	{"type":"claimed","rank":8,"count":1,"cards":["6D"],"remark":"rex-2","at":1800000002500}
pencil-pirate-butter	14	1800000002500	{"type":"called","seat":1,"at":1800000002500}
pencil-pirate-butter	15	1800000002500	{"type":"claimed","rank":9,"count":1,"cards":["9S"],"at":1800000002500}
pencil-pirate-butter	16	1800000002500	{"type":"called","seat":2,"at":1800000002500}
pencil-pirate-butter	17	1800000602501	{"type":"nodelost","node":"afff50255079","at":1800000602501}
pencil-pirate-butter	18	1800000602501	{"type":"here","member":2,"node":"3e6cf3c55fd7","at":1800000602501}
river-guitar-pony	1	1800000602501	{"type":"opened","format":1,"settings":{"rules":{"decks":"auto","order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none"},"first":"rotate","practice":true},"shared":false,"locked":true,"at":1800000602501}
river-guitar-pony	2	1800000602501	{"type":"joined","kind":"person","name":"Ann","avatar":"unicorn","token_hash":"2b116ff624c8a3bbffa5027a546a9bfd2134921cf2f09a3b35381a489113ddfb","at":1800000602501}
river-guitar-pony	3	1800000602501	{"type":"joined","kind":"bot","name":"Tiger","avatar":"tiger","level":"casual","at":1800000602501}
river-guitar-pony	4	1800000602501	{"type":"arranged","order":[2,3],"at":1800000602501}
river-guitar-pony	5	1800000602501	{"type":"dealt","seats":[2,3],"preset":"classic","rules":{"decks":1,"order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":5,"places":1,"hidden-extras":0,"play-limit":7},"first":1,"hands":[["4C","5D","7H","9C","JS"],["AD","3S","9D","10C","KH"]],"practice":true,"at":1800000602501}
river-guitar-pony	6	1800000602501	{"type":"here","member":2,"node":"afff50255079","at":1800000602501}
river-guitar-pony	7	1800000602501	{"type":"nodelost","node":"afff50255079","at":1800000602501}
river-guitar-pony	8	1800000602501	{"type":"here","member":2,"node":"3e6cf3c55fd7","at":1800000602501}
\.
COPY idoubtit.nodes (node, pid, seen_at) FROM stdin;
\.
COPY idoubtit.tables (code, opened_at) FROM stdin;
circus-mirror-door	1800000002501
fountain-jungle-peanut	1800000602501
pebble-bonnet-kitchen	1800000602501
pencil-pirate-butter	1800000000000
river-guitar-pony	1800000602501
\.
ALTER TABLE ONLY idoubtit.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (code, seq);
ALTER TABLE ONLY idoubtit.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (node);
ALTER TABLE ONLY idoubtit.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (code);
ALTER TABLE ONLY idoubtit.entries
    ADD CONSTRAINT entries_code_fkey FOREIGN KEY (code) REFERENCES idoubtit.tables(code) ON DELETE CASCADE;
