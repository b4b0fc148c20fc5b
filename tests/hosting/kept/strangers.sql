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
CREATE TABLE idoubtit.days (
    day bigint NOT NULL,
    turn bigint NOT NULL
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
CREATE TABLE idoubtit.progress (
    key_hash text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    rows bigint NOT NULL,
    size bigint NOT NULL,
    deleted integer NOT NULL,
    written_at bigint NOT NULL
);
CREATE TABLE idoubtit.progress_rows (
    key_hash text NOT NULL COLLATE pg_catalog."C",
    name_hash text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    kept integer NOT NULL,
    size bigint NOT NULL,
    shelf text NOT NULL COLLATE pg_catalog."C",
    body text NOT NULL
);
CREATE TABLE idoubtit.tables (
    code text NOT NULL COLLATE pg_catalog."C",
    opened_at bigint NOT NULL
);
COPY idoubtit.about (version, channel) FROM stdin;
2	170edfc2a963431483d7a091ef90ea0b
\.
COPY idoubtit.days (day, turn) FROM stdin;
20833	3
\.
COPY idoubtit.entries (code, seq, at, body) FROM stdin;
711-707-151	1	1800000628001	{"type":"opened","format":1,"settings":{"rules":{"decks":"auto","second-deck-from":9,"order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none","pack":52,"wild":"none","discard":"none","last-call":"counts"},"first":"rotate"},"shared":false,"locked":false,"ladder":2,"at":1800000628001}
711-707-151	2	1800000628001	{"type":"joined","kind":"person","name":"Ann","avatar":"whale","token_hash":"f706469cdf18e85c763eaad23e139bd98af6464cdf17f75e5c56b826bbead35f","at":1800000628001}
711-707-151	3	1800000628001	{"type":"arranged","order":[2],"at":1800000628001}
711-707-151	4	1800000628001	{"type":"here","member":2,"node":"e9c2024eedd7","at":1800000628001}
711-707-151	5	1800000628001	{"type":"joined","kind":"person","name":"Ben","avatar":"tiger","token_hash":"89cad0d9822f29b766eb96cac9b40a46732136d0240e3c1370b03023eeba2171","at":1800000628001,"command":"r330003787483"}
711-707-151	6	1800000628001	{"type":"here","member":5,"node":"e9c2024eedd7","at":1800000628001}
711-707-151	7	1800000628001	{"type":"dealt","seats":[2,5],"preset":"classic","rules":{"decks":"auto","second-deck-from":9,"order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none","pack":52,"wild":"none","discard":"none","last-call":"counts"},"first":0,"hands":[["AH","AD","2S","3H","4S","4H","4C","4D","5H","5C","5D","6C","6D","7S","7H","7C","7D","8H","9S","9D","10S","JH","QD","KS","KH","KC"],["AS","AC","2H","2C","2D","3S","3C","3D","5S","6S","6H","8S","8C","8D","9H","9C","10H","10C","10D","JS","JC","JD","QS","QH","QC","KD"]],"at":1800000628001,"by":2,"command":"r330003787484"}
711-707-151	8	1800000629501	{"type":"claimed","rank":1,"count":1,"cards":["AH"],"at":1800000629501,"by":2,"command":"r330003787485"}
711-707-151	9	1800000629501	{"type":"called","seat":1,"at":1800000629501,"by":5,"command":"r330003787488"}
711-707-151	10	1800000629501	{"type":"voted","votes":{"bluff":{"a70e1b51feb3":0}},"at":1800000629501}
711-707-151	11	1800000629501	{"type":"cheered","counts":{"wow":1},"at":1800000629501}
711-707-151	12	1800000629501	{"type":"nodelost","node":"e9c2024eedd7","at":1800000629501}
711-707-151	13	1800000629501	{"type":"here","member":2,"node":"8cdacf2ddd11","at":1800000629501}
734-146-871	1	1800000628001	{"type":"opened","format":1,"settings":{"rules":{"decks":"auto","second-deck-from":9,"order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none","pack":52,"wild":"none","discard":"none","last-call":"counts"},"first":"rotate","practice":true},"shared":false,"locked":true,"ladder":2,"at":1800000628001}
734-146-871	2	1800000628001	{"type":"joined","kind":"person","name":"Ann","avatar":"unicorn","token_hash":"1cccbb6293a2c3d9b2a1c10cb9ef0a8c8b50505562a0f638b25a6c86876cb759","at":1800000628001}
734-146-871	3	1800000628001	{"type":"joined","kind":"bot","name":"Whale","avatar":"whale","level":"casual","at":1800000628001}
734-146-871	4	1800000628001	{"type":"arranged","order":[2,3],"at":1800000628001}
734-146-871	5	1800000628001	{"type":"dealt","seats":[2,3],"preset":"classic","rules":{"decks":1,"second-deck-from":9,"order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":5,"places":1,"hidden-extras":0,"play-limit":7,"pack":52,"wild":"none","discard":"none","last-call":"counts"},"first":1,"hands":[["6H","10C","JD","QS","QC"],["AH","3S","6S","6C","KC"]],"practice":true,"at":1800000628001}
734-146-871	6	1800000628001	{"type":"here","member":2,"node":"e9c2024eedd7","at":1800000628001}
734-146-871	7	1800000629501	{"type":"nodelost","node":"e9c2024eedd7","at":1800000629501}
734-146-871	8	1800000629501	{"type":"here","member":2,"node":"8cdacf2ddd11","at":1800000629501}
742-178-974	1	1800000628001	{"type":"opened","format":1,"settings":{"rules":{"decks":"auto","second-deck-from":9,"order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none","pack":52,"wild":"none","discard":"none","last-call":"counts"},"first":"rotate","kids":true},"shared":false,"locked":false,"ladder":2,"at":1800000628001}
742-178-974	2	1800000628001	{"type":"joined","kind":"person","name":"Ann","avatar":"whale","token_hash":"9e4a34e1b517339effc25de54b2ff83475e6ee0418cce54d4006b799c14cf3f6","at":1800000628001}
742-178-974	3	1800000628001	{"type":"arranged","order":[2],"at":1800000628001}
742-178-974	4	1800000628001	{"type":"here","member":2,"node":"e9c2024eedd7","at":1800000628001}
742-178-974	5	1800000629501	{"type":"nodelost","node":"e9c2024eedd7","at":1800000629501}
742-178-974	6	1800000629501	{"type":"here","member":2,"node":"8cdacf2ddd11","at":1800000629501}
852-271-590	1	1800000628001	{"type":"opened","format":1,"settings":{"rules":{"decks":"auto","second-deck-from":9,"order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none","pack":52,"wild":"none","discard":"none","last-call":"counts"},"first":"rotate"},"shared":true,"locked":true,"ladder":2,"at":1800000628001}
852-271-590	2	1800000628001	{"type":"joined","kind":"person","name":"","avatar":"","token_hash":"9b50b4c89735e0db316cb9e609ed6e7533464f5096caaccca7080dbb5aa8ea41","at":1800000628001}
852-271-590	3	1800000628001	{"type":"joined","kind":"guest","name":"Ann","avatar":"tiger","at":1800000628001}
852-271-590	4	1800000628001	{"type":"joined","kind":"guest","name":"Ben","avatar":"unicorn","at":1800000628001}
852-271-590	5	1800000628001	{"type":"joined","kind":"bot","name":"Whale","avatar":"whale","level":"easy","at":1800000628001}
852-271-590	6	1800000628001	{"type":"arranged","order":[3,4,5],"at":1800000628001}
852-271-590	7	1800000628001	{"type":"dealt","seats":[3,4,5],"preset":"classic","rules":{"decks":"auto","second-deck-from":9,"order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none","pack":52,"wild":"none","discard":"none","last-call":"counts"},"first":0,"hands":[["2H","2D","3H","3C","3D","4H","5S","6D","7S","7D","8H","9S","9D","10S","10C","QS","QH","KS"],["AH","AC","AD","3S","4S","5H","5D","6S","6C","7H","7C","8D","9H","JS","JC","QD","KC"],["AS","2S","2C","4C","4D","5C","6H","8S","8C","9C","10H","10D","JH","JD","QC","KH","KD"]],"at":1800000628001}
852-271-590	8	1800000628001	{"type":"here","member":2,"node":"e9c2024eedd7","at":1800000628001}
852-271-590	9	1800000629501	{"type":"nodelost","node":"e9c2024eedd7","at":1800000629501}
852-271-590	10	1800000629501	{"type":"here","member":2,"node":"8cdacf2ddd11","at":1800000629501}
872-292-911	1	1800000025500	{"type":"opened","format":1,"settings":{"rules":{"decks":"auto","second-deck-from":9,"order":"up","opening":"any","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":1,"places":2,"hidden-extras":0,"play-limit":9,"pack":36,"wild":"none","discard":"none","last-call":"free"},"first":"rotate","face_up":true,"shout":"bluff","match":2},"shared":false,"locked":true,"ladder":2,"at":1800000025500}
872-292-911	2	1800000025500	{"type":"joined","kind":"person","name":"Ann","avatar":"tiger","token_hash":"3a31e710402adf7eb04613992cb760c1e2780669e71d159116e2a93b8d803575","at":1800000025500}
872-292-911	3	1800000025500	{"type":"joined","kind":"bot","name":"Pip","avatar":"rabbit","level":"easy","rival":"pip","at":1800000025500}
872-292-911	4	1800000025500	{"type":"joined","kind":"bot","name":"Rex","avatar":"lion","level":"casual","rival":"rex","at":1800000025500}
872-292-911	5	1800000025500	{"type":"arranged","order":[2,3,4],"at":1800000025500}
872-292-911	6	1800000025500	{"type":"dealt","seats":[2,3,4],"preset":"classic","rules":{"decks":"auto","second-deck-from":9,"order":"up","opening":"any","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":1,"places":2,"hidden-extras":0,"play-limit":9,"pack":36,"wild":"none","discard":"none","last-call":"free"},"first":0,"hands":[["9C"],["QH"],["10S"]],"face_up":true,"at":1800000025500}
872-292-911	7	1800000025500	{"type":"here","member":2,"node":"e9c2024eedd7","at":1800000025500}
872-292-911	8	1800000025500	{"type":"claimed","rank":9,"count":1,"cards":["9C"],"remark":"honest","at":1800000025500,"by":2,"command":"r330003787447"}
872-292-911	9	1800000027800	{"type":"called","seat":1,"at":1800000027800}
872-292-911	10	1800000028000	{"type":"skipped","at":1800000028000,"by":2,"command":"r330003787448"}
872-292-911	11	1800000028000	{"type":"claimed","rank":10,"count":1,"cards":["9C"],"remark":"pip-3","at":1800000028000}
872-292-911	12	1800000028000	{"type":"stood","at":1800000028000}
872-292-911	13	1800000028000	{"type":"claimed","rank":11,"count":1,"cards":["10S"],"remark":"rex-3","at":1800000028000}
872-292-911	14	1800000028000	{"type":"stood","at":1800000028000}
872-292-911	15	1800000028001	{"type":"offered","member":2,"secret_hash":"a56d2ac0f2b82bf19db142b91baa89402525fbd3d83e49e64409c99c18614d4d","at":1800000028001}
872-292-911	16	1800000028001	{"type":"moved","member":2,"token_hash":"b205929f97beddc33748210d3850a89136d985225955a654d8650a33ad54c976","at":1800000028001}
872-292-911	17	1800000028500	{"type":"gone","member":2,"node":"e9c2024eedd7","at":1800000028500}
872-292-911	18	1800000629501	{"type":"here","member":2,"node":"8cdacf2ddd11","at":1800000629501}
912-120-427	1	1800000026500	{"type":"opened","format":1,"settings":{"rules":{"decks":"auto","second-deck-from":9,"order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none","pack":52,"wild":"none","discard":"none","last-call":"counts"},"first":"rotate"},"shared":false,"locked":false,"ladder":2,"at":1800000026500}
912-120-427	2	1800000026500	{"type":"joined","kind":"person","name":"Cat","avatar":"cat","token_hash":"261b56df324db9626171daf471ce503f240b96c26dca419e24399fbe61b50fef","named":false,"at":1800000026500}
912-120-427	3	1800000026500	{"type":"joined","kind":"bot","name":"Unicorn","avatar":"unicorn","level":"easy","at":1800000026500}
912-120-427	4	1800000026500	{"type":"arranged","order":[2,3],"at":1800000026500}
912-120-427	5	1800000026500	{"type":"here","member":2,"node":"e9c2024eedd7","at":1800000026500}
912-120-427	6	1800000026500	{"type":"joined","kind":"person","name":"Ben","avatar":"whale","token_hash":"9c899ec38a6e78a6e93d2fd43a8af48a947d3a37a477b22ab95542b1614166a9","at":1800000026500,"command":"r330003787441"}
912-120-427	7	1800000026500	{"type":"here","member":6,"node":"e9c2024eedd7","at":1800000026500}
912-120-427	8	1800000026500	{"type":"joined","kind":"screen","name":"","avatar":"","token_hash":"64e19a97686c7e829f111d385d6e21a07d7b24b168fb1b1ef7bc3870fef7ca57","tv":true,"at":1800000026500,"command":"r330003787442"}
912-120-427	9	1800000026500	{"type":"dealt","seats":[2,3,6],"preset":"classic","rules":{"decks":"auto","second-deck-from":9,"order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none","pack":52,"wild":"none","discard":"none","last-call":"counts"},"first":0,"hands":[["AS","AD","4S","4H","6C","6D","7C","7D","8C","8D","9S","9C","9D","10S","10C","JS","KH","KC"],["AH","AC","2H","2D","3S","5H","5C","5D","6S","6H","7H","8H","10H","10D","JD","QH","KS"],["2S","2C","3H","3C","3D","4C","4D","5S","7S","8S","9H","JH","JC","QS","QC","QD","KD"]],"at":1800000026500,"by":2,"command":"r330003787443"}
912-120-427	10	1800000026500	{"type":"left","member":6,"at":1800000026500,"by":2,"command":"r330003787444"}
912-120-427	11	1800000026500	{"type":"joined","kind":"screen","name":"","avatar":"","token_hash":"9c899ec38a6e78a6e93d2fd43a8af48a947d3a37a477b22ab95542b1614166a9","at":1800000026500,"command":"r330003787445"}
912-120-427	12	1800000027500	{"type":"watching","node":"e9c2024eedd7","known":[8,11],"strangers":0,"at":1800000027500}
912-120-427	13	1800000025500	{"type":"resumed","stepped":-2000,"at":1800000025500}
912-120-427	14	1800000025500	{"type":"sentaway","member":11,"at":1800000025500,"by":2,"command":"r330003787446"}
912-120-427	15	1800000025500	{"type":"watching","node":"e9c2024eedd7","known":[8],"strangers":0,"at":1800000025500}
912-120-427	16	1800000026500	{"type":"watching","node":"e9c2024eedd7","known":[],"strangers":0,"at":1800000026500}
912-120-427	17	1800000629501	{"type":"nodelost","node":"e9c2024eedd7","at":1800000629501}
912-120-427	18	1800000629501	{"type":"here","member":2,"node":"8cdacf2ddd11","at":1800000629501}
912-652-902	1	1800000028001	{"type":"opened","format":1,"settings":{"preset":"dynamic","rules":{"decks":"auto","second-deck-from":5,"order":"up-down-same","opening":"starter","max-cards":"any","callers":"anyone","next-after-call":"caller-if-right","rank-after-call":"any","passing":"draw","last-play":"face-up","hand-size":7,"places":3,"hidden-extras":0,"play-limit":"none","pack":52,"wild":"none","discard":"none","last-call":"counts"},"first":"rotate"},"shared":false,"locked":false,"ladder":2,"at":1800000028001}
912-652-902	2	1800000028001	{"type":"joined","kind":"person","name":"Ann","avatar":"unicorn","token_hash":"a56f644164a940aa1d3bca1db443a0ab4aa1ccbe4015a11ff08302eb40cd1d6d","at":1800000028001}
912-652-902	3	1800000028001	{"type":"arranged","order":[2],"at":1800000028001}
912-652-902	4	1800000028001	{"type":"here","member":2,"node":"e9c2024eedd7","at":1800000028001}
912-652-902	5	1800000028001	{"type":"joined","kind":"person","name":"Ben","avatar":"octopus","token_hash":"a9ed248111dbe0dace8450c4fca05bb773920ab7697801c648dff7dbcdc9d44c","at":1800000028001,"command":"r330003787449"}
912-652-902	6	1800000028001	{"type":"here","member":5,"node":"e9c2024eedd7","at":1800000028001}
912-652-902	7	1800000028001	{"type":"joined","kind":"person","name":"Cy","avatar":"tiger","token_hash":"138105bbe6c8a260e356c456561ff79881cd6b579bfa33a1b140640c3afa003e","at":1800000028001,"command":"r330003787450"}
912-652-902	8	1800000028001	{"type":"here","member":7,"node":"e9c2024eedd7","at":1800000028001}
912-652-902	9	1800000028001	{"type":"joined","kind":"screen","name":"","avatar":"","token_hash":"afb012932d9babc377b89940db99a520ae150fd9180d5e21a566b30c798e7bb9","at":1800000028001,"command":"r330003787451"}
912-652-902	10	1800000028001	{"type":"renamed","member":5,"name":"Zoë 李","avatar":"owl","at":1800000028001,"by":5,"command":"r330003787452"}
912-652-902	11	1800000028001	{"type":"joined","kind":"bot","name":"Whale","avatar":"whale","level":"easy","at":1800000028001,"by":2,"command":"r330003787453"}
912-652-902	12	1800000028001	{"type":"left","member":11,"at":1800000028001,"by":2,"command":"r330003787454"}
912-652-902	13	1800000028001	{"type":"locked","on":true,"at":1800000028001,"by":2,"command":"r330003787455"}
912-652-902	14	1800000028001	{"type":"agreed","member":7,"at":1800000028001,"by":7,"command":"r330003787456"}
912-652-902	15	1800000028001	{"type":"dealt","seats":[2,5,7],"preset":"dynamic","rules":{"decks":"auto","second-deck-from":5,"order":"up-down-same","opening":"starter","max-cards":"any","callers":"anyone","next-after-call":"caller-if-right","rank-after-call":"any","passing":"draw","last-play":"face-up","hand-size":7,"places":3,"hidden-extras":0,"play-limit":"none","pack":52,"wild":"none","discard":"none","last-call":"counts"},"first":0,"hands":[["2S","3C","5D","7C","QD","KH","KD"],["AS","AC","3S","5S","9D","10S","10H"],["4H","7S","8H","9S","10D","QS","QC"]],"starter":"2C","at":1800000028001,"by":2,"command":"r330003787457"}
912-652-902	16	1800000028001	{"type":"drew","card":"4D","at":1800000028001,"by":2,"command":"r330003787458"}
912-652-902	17	1800000028001	{"type":"claimed","rank":1,"count":1,"cards":["AS"],"at":1800000028001,"by":5,"command":"r330003787459"}
912-652-902	18	1800000028001	{"type":"doubted","seat":0,"at":1800000028001,"by":2,"command":"r330003787460"}
912-652-902	19	1800000028001	{"type":"called","seat":2,"tied":[0],"at":1800000028001,"by":7,"command":"r330003787461"}
912-652-902	20	1800000028001	{"type":"reacted","member":7,"reaction":"wow","at":1800000028001,"by":7,"command":"r330003787462"}
912-652-902	21	1800000028001	{"type":"paused","on":true,"at":1800000028001,"by":2,"command":"r330003787463"}
912-652-902	22	1800000028001	{"type":"paused","on":false,"at":1800000028001,"by":2,"command":"r330003787464"}
912-652-902	23	1800000028001	{"type":"lastround","play_limit":4,"at":1800000028001,"by":2,"command":"r330003787465"}
912-652-902	24	1800000028001	{"type":"claimed","rank":1,"count":1,"cards":["AS"],"at":1800000028001,"by":7,"command":"r330003787466"}
912-652-902	25	1800000028001	{"type":"letgo","seats":[0],"at":1800000028001,"by":2,"command":"r330003787467"}
912-652-902	26	1800000028001	{"type":"stood","at":1800000028001,"by":5,"command":"r330003787468"}
912-652-902	27	1800000028001	{"type":"claimed","rank":1,"count":1,"cards":["2S"],"at":1800000028001,"by":2,"command":"r330003787469"}
912-652-902	28	1800000028001	{"type":"letgo","seats":[1],"at":1800000028001,"by":5,"command":"r330003787470"}
912-652-902	29	1800000028001	{"type":"stood","at":1800000028001,"by":7,"command":"r330003787471"}
912-652-902	30	1800000028001	{"type":"claimed","rank":1,"count":1,"cards":["AC"],"at":1800000028001,"by":5,"command":"r330003787472"}
912-652-902	31	1800000028001	{"type":"letgo","seats":[0],"at":1800000028001,"by":2,"command":"r330003787473"}
912-652-902	32	1800000028001	{"type":"stood","at":1800000028001,"by":7,"command":"r330003787474"}
912-652-902	33	1800000028001	{"type":"configured","settings":{"preset":"same-rank","rules":{"decks":"auto","second-deck-from":5,"order":"same","opening":"any","max-cards":"any","callers":"anyone","next-after-call":"winner","rank-after-call":"any","passing":"free","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":1,"play-limit":8,"pack":52,"wild":"none","discard":"none","last-call":"counts"},"turn_clock":30},"at":1800000028001,"by":2,"command":"r330003787475"}
912-652-902	34	1800000028001	{"type":"dealt","seats":[2,5,7],"preset":"same-rank","rules":{"decks":"auto","second-deck-from":5,"order":"same","opening":"any","max-cards":"any","callers":"anyone","next-after-call":"winner","rank-after-call":"any","passing":"free","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":1,"play-limit":8,"pack":52,"wild":"none","discard":"none","last-call":"counts"},"first":2,"hands":[["AC","2S","2H","2C","3S","3C","4H","4D","6C","7S","8D","9C","9D","10C","JD","QS","QC"],["AD","2D","3H","3D","5S","5H","5C","5D","6H","7D","8H","9S","10S","10H","JC","QD","KS"],["AS","AH","4S","4C","6S","6D","7H","7C","8S","8C","9H","10D","JS","JH","QH","KH","KC","KD"]],"at":1800000028001,"by":2,"command":"r330003787476"}
912-652-902	35	1800000028001	{"type":"claimed","rank":1,"count":1,"cards":["AS"],"at":1800000028001,"by":7,"command":"r330003787477"}
912-652-902	36	1800000028001	{"type":"letgo","seats":[0],"at":1800000028001,"by":2,"command":"r330003787478"}
912-652-902	37	1800000028001	{"type":"stood","at":1800000028001,"by":5,"command":"r330003787479"}
912-652-902	38	1800000028001	{"type":"passed","at":1800000028001,"by":2,"command":"r330003787480"}
912-652-902	39	1800000028331	{"type":"resumed","at":1800000028331}
912-652-902	40	1800000031001	{"type":"gone","member":7,"node":"e9c2024eedd7","at":1800000031001}
912-652-902	41	1800000051001	{"type":"covered","member":7,"at":1800000051001}
912-652-902	42	1800000058331	{"type":"claimed","rank":1,"count":1,"cards":["AD"],"timed_out":true,"at":1800000058331}
912-652-902	43	1800000062331	{"type":"stood","at":1800000062331}
912-652-902	44	1800000063131	{"type":"claimed","rank":1,"count":1,"cards":["AH","9H"],"at":1800000063131}
912-652-902	45	1800000067131	{"type":"stood","at":1800000067131}
912-652-902	46	1800000097131	{"type":"claimed","rank":1,"count":1,"cards":["AC","7S"],"timed_out":true,"at":1800000097131}
912-652-902	47	1800000101131	{"type":"stood","at":1800000101131}
912-652-902	48	1800000131131	{"type":"claimed","rank":1,"count":2,"cards":["7D","8H"],"timed_out":true,"at":1800000131131}
912-652-902	49	1800000135131	{"type":"called","seat":2,"at":1800000135131}
912-652-902	50	1800000138731	{"type":"claimed","rank":13,"count":3,"cards":["10D","KH","KC","KD"],"at":1800000138731}
912-652-902	51	1800000142731	{"type":"stood","at":1800000142731}
912-652-902	52	1800000172731	{"type":"claimed","rank":13,"count":1,"cards":["6C"],"timed_out":true,"at":1800000172731}
912-652-902	53	1800000176731	{"type":"stood","at":1800000176731}
912-652-902	54	1800000206731	{"type":"claimed","rank":13,"count":1,"cards":["KS"],"timed_out":true,"at":1800000206731}
912-652-902	55	1800000210731	{"type":"stood","at":1800000210731}
912-652-902	56	1800000628001	{"type":"here","member":7,"node":"e9c2024eedd7","at":1800000628001}
912-652-902	57	1800000628001	{"type":"dealt","seats":[2,5,7],"preset":"same-rank","rules":{"decks":"auto","second-deck-from":5,"order":"same","opening":"any","max-cards":"any","callers":"anyone","next-after-call":"winner","rank-after-call":"any","passing":"free","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":1,"play-limit":8,"pack":52,"wild":"none","discard":"none","last-call":"counts"},"first":1,"hands":[["AH","AD","3S","5S","5H","6C","7H","7C","8D","10S","10H","10D","JH","JC","QS","KH","KC"],["AS","2H","2D","3C","3D","4C","4D","6S","6H","7S","7D","8C","9S","9D","JS","JD","KS","KD"],["AC","2S","2C","3H","4S","4H","5C","5D","6D","8S","8H","9H","9C","10C","QH","QC","QD"]],"at":1800000628001,"by":2,"command":"r330003787481"}
912-652-902	58	1800000628001	{"type":"claimed","rank":1,"count":1,"cards":["AS"],"at":1800000628001,"by":5,"command":"r330003787482"}
912-652-902	59	1800000629501	{"type":"nodelost","node":"e9c2024eedd7","at":1800000629501}
912-652-902	60	1800000629501	{"type":"here","member":2,"node":"8cdacf2ddd11","at":1800000629501}
912-652-902	61	1800000629501	{"type":"here","member":5,"node":"8cdacf2ddd11","at":1800000629501}
912-652-902	62	1800000629501	{"type":"here","member":7,"node":"8cdacf2ddd11","at":1800000629501}
915-157-412	1	1800000000000	{"type":"opened","format":1,"settings":{"rules":{"decks":"auto","second-deck-from":9,"order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none","pack":52,"wild":"none","discard":"none","last-call":"counts"},"first":"rotate","wait_for_away":true},"shared":false,"locked":false,"ladder":2,"at":1800000000000}
915-157-412	2	1800000000000	{"type":"joined","kind":"person","name":"Ann","avatar":"unicorn","token_hash":"2eaae98bcc5873e2477bf4ed97c76c45d7c327ed398f6762fa920263a674e355","at":1800000000000}
915-157-412	3	1800000000000	{"type":"arranged","order":[2],"at":1800000000000}
915-157-412	4	1800000000000	{"type":"here","member":2,"node":"e9c2024eedd7","at":1800000000000}
915-157-412	5	1800000000000	{"type":"joined","kind":"person","name":"Ben","avatar":"whale","token_hash":"6e1b46b799f6ff679f994a948bb9617c82d32e715fe4f580b70a5e2d7dc7997e","at":1800000000000,"command":"r330003787439"}
915-157-412	6	1800000000000	{"type":"here","member":5,"node":"e9c2024eedd7","at":1800000000000}
915-157-412	7	1800000000000	{"type":"dealt","seats":[2,5],"preset":"classic","rules":{"decks":"auto","second-deck-from":9,"order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none","pack":52,"wild":"none","discard":"none","last-call":"counts"},"first":0,"hands":[["AS","AH","2S","2C","2D","3C","4H","4C","5S","5H","7S","7D","8S","8C","8D","9C","9D","10S","JS","JH","JC","QS","QH","QC","KS","KD"],["AC","AD","2H","3S","3H","3D","4S","4D","5C","5D","6S","6H","6C","6D","7H","7C","8H","9S","9H","10H","10C","10D","JD","QD","KH","KC"]],"at":1800000000000,"by":2,"command":"r330003787440"}
915-157-412	8	1800000004500	{"type":"gone","member":5,"node":"e9c2024eedd7","at":1800000004500}
915-157-412	9	1800000024500	{"type":"awaited","member":5,"at":1800000024500}
915-157-412	10	1800000629501	{"type":"nodelost","node":"e9c2024eedd7","at":1800000629501}
915-157-412	11	1800000629501	{"type":"here","member":2,"node":"8cdacf2ddd11","at":1800000629501}
people-aaaaaa	1	1800000001500	{"type":"opened","format":1,"settings":{"rules":{"decks":"auto","second-deck-from":9,"order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":200,"pack":52,"wild":"none","discard":"none","last-call":"free"},"turn_clock":20},"shared":false,"locked":true,"ladder":2,"hosted":false,"gathers":true,"at":1800000001500}
people-aaaaaa	2	1800000001500	{"type":"joined","kind":"person","name":"Octopus","avatar":"octopus","token_hash":"f991375281a89bbf1c28bfa1f19a7644fb2d2891f4ad294f6efcd82079925cdf","named":false,"at":1800000001500}
people-aaaaaa	3	1800000001500	{"type":"here","member":2,"node":"e9c2024eedd7","at":1800000001500}
people-aaaaaa	4	1800000021500	{"type":"joined","kind":"bot","name":"Duchess","avatar":"cat","level":"casual","rival":"duchess","at":1800000021500}
people-aaaaaa	5	1800000021500	{"type":"joined","kind":"bot","name":"Biscuit","avatar":"dog","level":"casual","rival":"biscuit","at":1800000021500}
people-aaaaaa	6	1800000021500	{"type":"joined","kind":"bot","name":"Bongo","avatar":"monkey","level":"casual","rival":"bongo","at":1800000021500}
people-aaaaaa	7	1800000021500	{"type":"dealt","seats":[2,4,5,6],"preset":"classic","rules":{"decks":"auto","second-deck-from":9,"order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":200,"pack":52,"wild":"none","discard":"none","last-call":"free"},"first":2,"hands":[["AC","3D","4D","5C","6D","7H","7C","8C","8D","9S","10H","QD","KC"],["AS","2H","2C","3C","8S","8H","9D","10D","JS","JC","JD","QC","KS"],["AH","2D","3H","4S","5S","5D","6S","6H","6C","7D","10S","10C","KD"],["AD","2S","3S","4H","4C","5H","7S","9H","9C","JH","QS","QH","KH"]],"at":1800000021500}
people-aaaaaa	8	1800000023800	{"type":"claimed","rank":1,"count":1,"cards":["AH"],"at":1800000023800}
people-aaaaaa	9	1800000025800	{"type":"resumed","stepped":-2000,"at":1800000025800}
people-aaaaaa	10	1800000029800	{"type":"stood","at":1800000029800}
people-aaaaaa	11	1800000030200	{"type":"claimed","rank":2,"count":2,"cards":["2S","JH"],"at":1800000030200}
people-aaaaaa	12	1800000034200	{"type":"stood","at":1800000034200}
people-aaaaaa	13	1800000054200	{"type":"claimed","rank":3,"count":1,"cards":["3D"],"timed_out":true,"at":1800000054200}
people-aaaaaa	14	1800000055200	{"type":"stood","at":1800000055200}
people-aaaaaa	15	1800000056000	{"type":"claimed","rank":4,"count":1,"cards":["KS"],"remark":"duchess-6","at":1800000056000}
people-aaaaaa	16	1800000060000	{"type":"stood","at":1800000060000}
people-aaaaaa	17	1800000060400	{"type":"claimed","rank":5,"count":2,"cards":["5S","5D"],"remark":"biscuit-1","at":1800000060400}
people-aaaaaa	18	1800000064400	{"type":"stood","at":1800000064400}
people-aaaaaa	19	1800000064800	{"type":"claimed","rank":6,"count":1,"cards":["7S"],"at":1800000064800}
people-aaaaaa	20	1800000068800	{"type":"stood","at":1800000068800}
people-aaaaaa	21	1800000076800	{"type":"claimed","rank":7,"count":3,"cards":["7H","7C","QD"],"timed_out":true,"at":1800000076800}
people-aaaaaa	22	1800000080160	{"type":"stood","at":1800000080160}
people-aaaaaa	23	1800000081460	{"type":"claimed","rank":8,"count":2,"cards":["8S","8H"],"remark":"duchess-1","at":1800000081460}
people-aaaaaa	24	1800000085460	{"type":"stood","at":1800000085460}
people-aaaaaa	25	1800000085860	{"type":"claimed","rank":9,"count":1,"cards":["10C"],"at":1800000085860}
people-aaaaaa	26	1800000089860	{"type":"stood","at":1800000089860}
people-aaaaaa	27	1800000090260	{"type":"claimed","rank":10,"count":1,"cards":["3S"],"at":1800000090260}
people-aaaaaa	28	1800000094260	{"type":"stood","at":1800000094260}
people-aaaaaa	29	1800000102260	{"type":"claimed","rank":11,"count":1,"cards":["8C"],"timed_out":true,"at":1800000102260}
people-aaaaaa	30	1800000105920	{"type":"stood","at":1800000105920}
people-aaaaaa	31	1800000107220	{"type":"claimed","rank":12,"count":1,"cards":["QC"],"remark":"duchess-2","at":1800000107220}
people-aaaaaa	32	1800000111220	{"type":"stood","at":1800000111220}
people-aaaaaa	33	1800000111620	{"type":"claimed","rank":13,"count":1,"cards":["KD"],"remark":"biscuit-9","at":1800000111620}
people-aaaaaa	34	1800000115620	{"type":"stood","at":1800000115620}
people-aaaaaa	35	1800000116020	{"type":"claimed","rank":1,"count":1,"cards":["AD"],"remark":"bongo-8","at":1800000116020}
people-aaaaaa	36	1800000120020	{"type":"stood","at":1800000120020}
people-aaaaaa	37	1800000128020	{"type":"claimed","rank":2,"count":3,"cards":["4D","8D","KC"],"timed_out":true,"at":1800000128020}
people-aaaaaa	38	1800000132020	{"type":"called","seat":1,"at":1800000132020}
people-aaaaaa	39	1800000135620	{"type":"claimed","rank":3,"count":1,"cards":["3C"],"at":1800000135620}
people-aaaaaa	40	1800000139620	{"type":"stood","at":1800000139620}
people-aaaaaa	41	1800000140020	{"type":"claimed","rank":4,"count":1,"cards":["4S"],"remark":"biscuit-10","at":1800000140020}
people-aaaaaa	42	1800000144020	{"type":"stood","at":1800000144020}
people-aaaaaa	43	1800000144420	{"type":"claimed","rank":5,"count":2,"cards":["5H","QH"],"at":1800000144420}
people-aaaaaa	44	1800000148420	{"type":"stood","at":1800000148420}
people-aaaaaa	45	1800000156420	{"type":"claimed","rank":6,"count":1,"cards":["6D"],"timed_out":true,"at":1800000156420}
people-aaaaaa	46	1800000157420	{"type":"stood","at":1800000157420}
people-aaaaaa	47	1800000158220	{"type":"claimed","rank":7,"count":1,"cards":["9D"],"remark":"duchess-4","at":1800000158220}
people-aaaaaa	48	1800000162220	{"type":"stood","at":1800000162220}
people-aaaaaa	49	1800000162620	{"type":"claimed","rank":8,"count":1,"cards":["10S"],"remark":"biscuit-2","at":1800000162620}
people-aaaaaa	50	1800000166620	{"type":"stood","at":1800000166620}
people-aaaaaa	51	1800000167020	{"type":"claimed","rank":9,"count":2,"cards":["9H","9C"],"remark":"bongo-2","at":1800000167020}
people-aaaaaa	52	1800000171020	{"type":"stood","at":1800000171020}
people-aaaaaa	53	1800000179020	{"type":"claimed","rank":10,"count":2,"cards":["10H","10C"],"timed_out":true,"at":1800000179020}
people-aaaaaa	54	1800000182380	{"type":"stood","at":1800000182380}
people-aaaaaa	55	1800000183680	{"type":"claimed","rank":11,"count":3,"cards":["JS","JC","JD"],"remark":"duchess-3","at":1800000183680}
people-aaaaaa	56	1800000187680	{"type":"stood","at":1800000187680}
people-aaaaaa	57	1800000188080	{"type":"claimed","rank":12,"count":1,"cards":["6H"],"at":1800000188080}
people-aaaaaa	58	1800000192080	{"type":"stood","at":1800000192080}
people-aaaaaa	59	1800000192480	{"type":"claimed","rank":13,"count":1,"cards":["KH"],"remark":"bongo-9","at":1800000192480}
people-aaaaaa	60	1800000196480	{"type":"stood","at":1800000196480}
people-aaaaaa	61	1800000204480	{"type":"claimed","rank":1,"count":3,"cards":["AH","AC","AD"],"timed_out":true,"at":1800000204480}
people-aaaaaa	62	1800000208320	{"type":"stood","at":1800000208320}
people-aaaaaa	63	1800000209620	{"type":"claimed","rank":2,"count":2,"cards":["2H","2C"],"remark":"duchess-5","at":1800000209620}
people-aaaaaa	64	1800000213620	{"type":"stood","at":1800000213620}
people-aaaaaa	65	1800000214020	{"type":"claimed","rank":3,"count":1,"cards":["3H"],"remark":"biscuit-8","at":1800000214020}
people-aaaaaa	66	1800000218020	{"type":"stood","at":1800000218020}
people-aaaaaa	67	1800000218420	{"type":"claimed","rank":4,"count":2,"cards":["4H","4C"],"at":1800000218420}
people-aaaaaa	68	1800000222420	{"type":"stood","at":1800000222420}
people-aaaaaa	69	1800000230420	{"type":"claimed","rank":5,"count":3,"cards":["5S","5C","5D"],"timed_out":true,"at":1800000230420}
people-aaaaaa	70	1800000234420	{"type":"stood","at":1800000234420}
people-aaaaaa	71	1800000235720	{"type":"claimed","rank":6,"count":1,"cards":["AS"],"remark":"duchess-8","at":1800000235720}
people-aaaaaa	72	1800000239720	{"type":"stood","at":1800000239720}
people-aaaaaa	73	1800000240120	{"type":"claimed","rank":7,"count":2,"cards":["6C","7D"],"at":1800000240120}
people-aaaaaa	74	1800000244120	{"type":"stood","at":1800000244120}
people-aaaaaa	75	1800000245720	{"type":"claimed","rank":8,"count":1,"cards":["QS"],"at":1800000245720}
people-aaaaaa	76	1800000253720	{"type":"called","seat":1,"at":1800000253720}
people-aaaaaa	77	1800000264520	{"type":"claimed","rank":9,"count":1,"cards":["9S"],"timed_out":true,"at":1800000264520}
people-aaaaaa	78	1800000265520	{"type":"stood","at":1800000265520}
people-aaaaaa	79	1800000267120	{"type":"claimed","rank":10,"count":1,"cards":["10D"],"at":1800000267120}
people-aaaaaa	80	1800000275120	{"type":"called","seat":2,"at":1800000275120}
people-aaaaaa	81	1800000629501	{"type":"nodelost","node":"e9c2024eedd7","at":1800000629501}
people-aaaaaa	82	1800000629501	{"type":"here","member":2,"node":"8cdacf2ddd11","at":1800000629501}
\.
COPY idoubtit.nodes (node, pid, seen_at) FROM stdin;
\.
COPY idoubtit.progress (key_hash, seq, rows, size, deleted, written_at) FROM stdin;
\.
COPY idoubtit.progress_rows (key_hash, name_hash, seq, kept, size, shelf, body) FROM stdin;
\.
COPY idoubtit.tables (code, opened_at) FROM stdin;
711-707-151	1800000628001
734-146-871	1800000628001
742-178-974	1800000628001
852-271-590	1800000628001
872-292-911	1800000025500
912-120-427	1800000026500
912-652-902	1800000028001
915-157-412	1800000000000
people-aaaaaa	1800000001500
\.
ALTER TABLE ONLY idoubtit.days
    ADD CONSTRAINT days_pkey PRIMARY KEY (day);
ALTER TABLE ONLY idoubtit.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (code, seq);
ALTER TABLE ONLY idoubtit.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (node);
ALTER TABLE ONLY idoubtit.progress
    ADD CONSTRAINT progress_pkey PRIMARY KEY (key_hash);
ALTER TABLE ONLY idoubtit.progress_rows
    ADD CONSTRAINT progress_rows_pkey PRIMARY KEY (key_hash, name_hash);
ALTER TABLE ONLY idoubtit.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (code);
CREATE INDEX progress_in_order ON idoubtit.progress_rows USING btree (key_hash, shelf, seq);
ALTER TABLE ONLY idoubtit.entries
    ADD CONSTRAINT entries_code_fkey FOREIGN KEY (code) REFERENCES idoubtit.tables(code) ON DELETE CASCADE;
ALTER TABLE ONLY idoubtit.progress_rows
    ADD CONSTRAINT progress_rows_key_hash_fkey FOREIGN KEY (key_hash) REFERENCES idoubtit.progress(key_hash) ON DELETE CASCADE;
