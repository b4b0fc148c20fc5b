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
2	c2c12e98a3a342b29e340d369bb10e44
\.
COPY idoubtit.days (day, turn) FROM stdin;
20833	3
\.
COPY idoubtit.entries (code, seq, at, body) FROM stdin;
098-289-628	1	1800000601501	{"type":"opened","format":1,"settings":{"rules":{"decks":"auto","order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none"},"first":"rotate"},"shared":true,"locked":true,"at":1800000601501}
098-289-628	2	1800000601501	{"type":"joined","kind":"person","name":"","avatar":"","token_hash":"f10b090c7af62e185e8baa9a1cd5768d3e1ca389357ec385d438d467e402f9a0","at":1800000601501}
098-289-628	3	1800000601501	{"type":"joined","kind":"guest","name":"Ann","avatar":"whale","at":1800000601501}
098-289-628	4	1800000601501	{"type":"joined","kind":"guest","name":"Ben","avatar":"octopus","at":1800000601501}
098-289-628	5	1800000601501	{"type":"joined","kind":"bot","name":"Unicorn","avatar":"unicorn","level":"easy","at":1800000601501}
098-289-628	6	1800000601501	{"type":"arranged","order":[3,4,5],"at":1800000601501}
098-289-628	7	1800000601501	{"type":"dealt","seats":[3,4,5],"preset":"classic","rules":{"decks":"auto","order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none"},"first":0,"hands":[["AC","2S","2H","2D","3S","3H","4C","5H","6S","6H","7S","7C","9D","10S","10H","10D","QD","KS"],["AS","AH","AD","4H","5C","5D","6D","7H","7D","8S","9H","10C","JD","QS","QH","QC","KC"],["2C","3C","3D","4S","4D","5S","6C","8H","8C","8D","9S","9C","JS","JH","JC","KH","KD"]],"at":1800000601501}
098-289-628	8	1800000601501	{"type":"here","member":2,"node":"fb2db0e53928","at":1800000601501}
098-289-628	9	1800000601501	{"type":"nodelost","node":"fb2db0e53928","at":1800000601501}
098-289-628	10	1800000601501	{"type":"here","member":2,"node":"06ff4902bd9c","at":1800000601501}
450-225-626	1	1799999999000	{"type":"opened","format":1,"settings":{"rules":{"decks":"auto","order":"up","opening":"any","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":1,"places":2,"hidden-extras":0,"play-limit":9,"pack":36,"last-call":"free"},"first":"rotate","face_up":true,"shout":"bluff","match":2},"shared":false,"locked":true,"at":1799999999000}
450-225-626	2	1799999999000	{"type":"joined","kind":"person","name":"Ann","avatar":"octopus","token_hash":"4e65b8b24b88994444aa6e602e945fefed76b5d0ff682babe7e372ce512c3ff7","at":1799999999000}
450-225-626	3	1799999999000	{"type":"joined","kind":"bot","name":"Pip","avatar":"rabbit","level":"easy","rival":"pip","at":1799999999000}
450-225-626	4	1799999999000	{"type":"joined","kind":"bot","name":"Rex","avatar":"lion","level":"casual","rival":"rex","at":1799999999000}
450-225-626	5	1799999999000	{"type":"arranged","order":[2,3,4],"at":1799999999000}
450-225-626	6	1799999999000	{"type":"dealt","seats":[2,3,4],"preset":"classic","rules":{"decks":"auto","order":"up","opening":"any","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":1,"places":2,"hidden-extras":0,"play-limit":9,"pack":36,"last-call":"free"},"first":0,"hands":[["10H"],["KS"],["JD"]],"face_up":true,"at":1799999999000}
450-225-626	7	1799999999000	{"type":"here","member":2,"node":"fb2db0e53928","at":1799999999000}
450-225-626	8	1799999999000	{"type":"claimed","rank":10,"count":1,"cards":["10H"],"remark":"honest","at":1799999999000,"by":2,"command":"r933707572295"}
450-225-626	9	1800000001300	{"type":"called","seat":1,"at":1800000001300}
450-225-626	10	1800000001500	{"type":"skipped","at":1800000001500,"by":2,"command":"r933707572296"}
450-225-626	11	1800000001500	{"type":"claimed","rank":11,"count":1,"cards":["KS"],"remark":"pip-2","at":1800000001500}
450-225-626	12	1800000001500	{"type":"stood","at":1800000001500}
450-225-626	13	1800000001500	{"type":"claimed","rank":12,"count":1,"cards":["JD"],"at":1800000001500}
450-225-626	14	1800000001500	{"type":"called","seat":1,"at":1800000001500}
450-225-626	15	1800000001500	{"type":"claimed","rank":13,"count":1,"cards":["10H"],"remark":"pip-4","at":1800000001500}
450-225-626	16	1800000001500	{"type":"called","seat":2,"at":1800000001500}
450-225-626	17	1800000001500	{"type":"claimed","rank":1,"count":1,"cards":["KS"],"remark":"rex-3","at":1800000001500}
450-225-626	18	1800000001500	{"type":"stood","at":1800000001500}
450-225-626	19	1800000001500	{"type":"claimed","rank":6,"count":1,"cards":["10H"],"remark":"pip-5","at":1800000001500}
450-225-626	20	1800000001500	{"type":"called","seat":2,"at":1800000001500}
450-225-626	21	1800000001500	{"type":"claimed","rank":7,"count":1,"cards":["JD"],"remark":"rex-2","at":1800000001500}
450-225-626	22	1800000001500	{"type":"called","seat":1,"at":1800000001500}
450-225-626	23	1800000001500	{"type":"claimed","rank":8,"count":1,"cards":["KS"],"at":1800000001500}
450-225-626	24	1800000001500	{"type":"stood","at":1800000001500}
450-225-626	25	1800000001500	{"type":"claimed","rank":9,"count":1,"cards":["JD"],"remark":"rex-10","at":1800000001500}
450-225-626	26	1800000001500	{"type":"called","seat":1,"at":1800000001500}
450-225-626	27	1800000001501	{"type":"offered","member":2,"secret_hash":"21e5b217e6f7df0d8785c10419ed97a0f216bbe1a495fbccacbbbbba02c104cb","at":1800000001501}
450-225-626	28	1800000001501	{"type":"moved","member":2,"token_hash":"511edd6dadf5d71d0706b78898b148b3a55ed649c06d5ed19eebf2328de4b4df","at":1800000001501}
450-225-626	29	1800000002000	{"type":"gone","member":2,"node":"fb2db0e53928","at":1800000002000}
450-225-626	30	1800000601501	{"type":"here","member":2,"node":"06ff4902bd9c","at":1800000601501}
487-308-415	1	1800000000000	{"type":"opened","format":1,"settings":{"rules":{"decks":"auto","order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none"},"first":"rotate"},"shared":false,"locked":false,"at":1800000000000}
487-308-415	2	1800000000000	{"type":"joined","kind":"person","name":"Cat","avatar":"cat","token_hash":"0961ca4af71c1728149f77f62d6e86bc6886429ad8e53b0de82c927e9d6e8844","named":false,"at":1800000000000}
487-308-415	3	1800000000000	{"type":"joined","kind":"bot","name":"Unicorn","avatar":"unicorn","level":"easy","at":1800000000000}
487-308-415	4	1800000000000	{"type":"arranged","order":[2,3],"at":1800000000000}
487-308-415	5	1800000000000	{"type":"here","member":2,"node":"fb2db0e53928","at":1800000000000}
487-308-415	6	1800000000000	{"type":"joined","kind":"person","name":"Ben","avatar":"whale","token_hash":"d7765deb6aa7aeb0f8679f3c479bb25e0a417aacbc0d1aea09b0f2bc1474b23a","at":1800000000000,"command":"r933707572289"}
487-308-415	7	1800000000000	{"type":"here","member":6,"node":"fb2db0e53928","at":1800000000000}
487-308-415	8	1800000000000	{"type":"joined","kind":"screen","name":"","avatar":"","token_hash":"25dc3d269cd9bc6a9602ee78d79873ccd85e3b86f823ea5a977b9de075bb6d3b","tv":true,"at":1800000000000,"command":"r933707572290"}
487-308-415	9	1800000000000	{"type":"dealt","seats":[2,3,6],"preset":"classic","rules":{"decks":"auto","order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none"},"first":0,"hands":[["AS","AH","2S","2C","2D","4H","5S","7S","7D","8S","8C","8D","JH","JC","QH","QC","KS","KD"],["3C","4S","4C","5H","6S","6H","6D","7C","9H","9C","9D","10S","10D","JS","JD","QS","KC"],["AC","AD","2H","3S","3H","3D","4D","5C","5D","6C","7H","8H","9S","10H","10C","QD","KH"]],"at":1800000000000,"by":2,"command":"r933707572291"}
487-308-415	10	1800000000000	{"type":"left","member":6,"at":1800000000000,"by":2,"command":"r933707572292"}
487-308-415	11	1800000000000	{"type":"joined","kind":"screen","name":"","avatar":"","token_hash":"d7765deb6aa7aeb0f8679f3c479bb25e0a417aacbc0d1aea09b0f2bc1474b23a","at":1800000000000,"command":"r933707572293"}
487-308-415	12	1800000001000	{"type":"watching","node":"fb2db0e53928","known":[8,11],"strangers":0,"at":1800000001000}
487-308-415	13	1799999999000	{"type":"resumed","stepped":-2000,"at":1799999999000}
487-308-415	14	1799999999000	{"type":"sentaway","member":11,"at":1799999999000,"by":2,"command":"r933707572294"}
487-308-415	15	1799999999000	{"type":"watching","node":"fb2db0e53928","known":[8],"strangers":0,"at":1799999999000}
487-308-415	16	1800000000000	{"type":"watching","node":"fb2db0e53928","known":[],"strangers":0,"at":1800000000000}
487-308-415	17	1800000601501	{"type":"nodelost","node":"fb2db0e53928","at":1800000601501}
487-308-415	18	1800000601501	{"type":"here","member":2,"node":"06ff4902bd9c","at":1800000601501}
599-418-400	1	1800000001501	{"type":"opened","format":1,"settings":{"preset":"dynamic","rules":{"decks":"auto","order":"up-down-same","opening":"starter","max-cards":"any","callers":"anyone","next-after-call":"caller-if-right","rank-after-call":"any","passing":"draw","last-play":"face-up","hand-size":7,"places":3,"hidden-extras":0,"play-limit":"none"},"first":"rotate"},"shared":false,"locked":false,"at":1800000001501}
599-418-400	2	1800000001501	{"type":"joined","kind":"person","name":"Ann","avatar":"whale","token_hash":"703bad340f63b49492b0a97f6a24bb9ef46aa747aa587ef7611c20bbe5d31316","at":1800000001501}
599-418-400	3	1800000001501	{"type":"arranged","order":[2],"at":1800000001501}
599-418-400	4	1800000001501	{"type":"here","member":2,"node":"fb2db0e53928","at":1800000001501}
599-418-400	5	1800000001501	{"type":"joined","kind":"person","name":"Ben","avatar":"unicorn","token_hash":"312ff46676e9fc04368499fbad8d7c5470f9a32d15f5bc96b2f63101ffe6ac55","at":1800000001501,"command":"r933707572297"}
599-418-400	6	1800000001501	{"type":"here","member":5,"node":"fb2db0e53928","at":1800000001501}
599-418-400	7	1800000001501	{"type":"joined","kind":"person","name":"Cy","avatar":"tiger","token_hash":"035c1ea06aca7892fb99899f70fbdf9e4d77e4584c7f0791a7639ee83bfa0f9c","at":1800000001501,"command":"r933707572298"}
599-418-400	8	1800000001501	{"type":"here","member":7,"node":"fb2db0e53928","at":1800000001501}
599-418-400	9	1800000001501	{"type":"joined","kind":"screen","name":"","avatar":"","token_hash":"e8953f254ef4a0f196346cbcbdeecb73fe91b91bc4d164a121bf67407c1ebb5c","at":1800000001501,"command":"r933707572299"}
599-418-400	10	1800000001501	{"type":"renamed","member":5,"name":"Zoë 李","avatar":"owl","at":1800000001501,"by":5,"command":"r933707572300"}
599-418-400	11	1800000001501	{"type":"joined","kind":"bot","name":"Unicorn","avatar":"unicorn","level":"easy","at":1800000001501,"by":2,"command":"r933707572301"}
599-418-400	12	1800000001501	{"type":"left","member":11,"at":1800000001501,"by":2,"command":"r933707572302"}
599-418-400	13	1800000001501	{"type":"locked","on":true,"at":1800000001501,"by":2,"command":"r933707572303"}
599-418-400	14	1800000001501	{"type":"agreed","member":7,"at":1800000001501,"by":7,"command":"r933707572304"}
599-418-400	15	1800000001501	{"type":"dealt","seats":[2,5,7],"preset":"dynamic","rules":{"decks":"auto","order":"up-down-same","opening":"starter","max-cards":"any","callers":"anyone","next-after-call":"caller-if-right","rank-after-call":"any","passing":"draw","last-play":"face-up","hand-size":7,"places":3,"hidden-extras":0,"play-limit":"none"},"first":0,"hands":[["AS","6H","6C","9C","10D","QD","KH"],["AH","3D","4C","8H","9D","10C","JS"],["AC","2S","2H","5S","10H","JD","QC"]],"starter":"7D","at":1800000001501,"by":2,"command":"r933707572305"}
599-418-400	16	1800000001501	{"type":"drew","card":"5H","at":1800000001501,"by":2,"command":"r933707572306"}
599-418-400	17	1800000001501	{"type":"claimed","rank":6,"count":1,"cards":["AH"],"at":1800000001501,"by":5,"command":"r933707572307"}
599-418-400	18	1800000001501	{"type":"doubted","seat":0,"at":1800000001501,"by":2,"command":"r933707572308"}
599-418-400	19	1800000001501	{"type":"called","seat":2,"tied":[0],"at":1800000001501,"by":7,"command":"r933707572309"}
599-418-400	20	1800000001501	{"type":"reacted","member":7,"reaction":"wow","at":1800000001501,"by":7,"command":"r933707572310"}
599-418-400	21	1800000001501	{"type":"paused","on":true,"at":1800000001501,"by":2,"command":"r933707572311"}
599-418-400	22	1800000001501	{"type":"paused","on":false,"at":1800000001501,"by":2,"command":"r933707572312"}
599-418-400	23	1800000001501	{"type":"lastround","play_limit":4,"at":1800000001501,"by":2,"command":"r933707572313"}
599-418-400	24	1800000001501	{"type":"claimed","rank":1,"count":1,"cards":["AC"],"at":1800000001501,"by":7,"command":"r933707572314"}
599-418-400	25	1800000001501	{"type":"letgo","seats":[0],"at":1800000001501,"by":2,"command":"r933707572315"}
599-418-400	26	1800000001501	{"type":"stood","at":1800000001501,"by":5,"command":"r933707572316"}
599-418-400	27	1800000001501	{"type":"claimed","rank":1,"count":1,"cards":["AS"],"at":1800000001501,"by":2,"command":"r933707572317"}
599-418-400	28	1800000001501	{"type":"letgo","seats":[1],"at":1800000001501,"by":5,"command":"r933707572318"}
599-418-400	29	1800000001501	{"type":"stood","at":1800000001501,"by":7,"command":"r933707572319"}
599-418-400	30	1800000001501	{"type":"claimed","rank":1,"count":1,"cards":["AH"],"at":1800000001501,"by":5,"command":"r933707572320"}
599-418-400	31	1800000001501	{"type":"letgo","seats":[0],"at":1800000001501,"by":2,"command":"r933707572321"}
599-418-400	32	1800000001501	{"type":"stood","at":1800000001501,"by":7,"command":"r933707572322"}
599-418-400	33	1800000001501	{"type":"configured","settings":{"preset":"same-rank","rules":{"decks":"auto","order":"same","opening":"any","max-cards":"any","callers":"anyone","next-after-call":"winner","rank-after-call":"any","passing":"free","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":1,"play-limit":8},"turn_clock":30},"at":1800000001501,"by":2,"command":"r933707572323"}
599-418-400	34	1800000001501	{"type":"dealt","seats":[2,5,7],"preset":"same-rank","rules":{"decks":"auto","order":"same","opening":"any","max-cards":"any","callers":"anyone","next-after-call":"winner","rank-after-call":"any","passing":"free","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":1,"play-limit":8},"first":1,"hands":[["AH","AC","2C","3H","3C","4S","4H","4C","5S","6H","7H","7C","7D","9S","10C","JH","KS"],["AS","2D","5C","6S","6C","8S","8C","8D","9H","9D","10D","JS","JC","JD","QS","QH","QC","KH"],["AD","2S","2H","3S","3D","4D","5H","5D","6D","7S","8H","9C","10S","10H","QD","KC","KD"]],"at":1800000001501,"by":2,"command":"r933707572324"}
599-418-400	35	1800000001501	{"type":"claimed","rank":1,"count":1,"cards":["AS"],"at":1800000001501,"by":5,"command":"r933707572325"}
599-418-400	36	1800000001501	{"type":"letgo","seats":[0],"at":1800000001501,"by":2,"command":"r933707572326"}
599-418-400	37	1800000001501	{"type":"stood","at":1800000001501,"by":7,"command":"r933707572327"}
599-418-400	38	1800000001501	{"type":"passed","at":1800000001501,"by":7,"command":"r933707572328"}
599-418-400	39	1800000001831	{"type":"resumed","at":1800000001831}
599-418-400	40	1800000004501	{"type":"gone","member":7,"node":"fb2db0e53928","at":1800000004501}
599-418-400	41	1800000024501	{"type":"covered","member":7,"at":1800000024501}
599-418-400	42	1800000031831	{"type":"claimed","rank":1,"count":2,"cards":["AH","AC"],"timed_out":true,"at":1800000031831}
599-418-400	43	1800000035831	{"type":"stood","at":1800000035831}
599-418-400	44	1800000065831	{"type":"claimed","rank":1,"count":3,"cards":["2D","5C","10D"],"timed_out":true,"at":1800000065831}
599-418-400	45	1800000069831	{"type":"called","seat":2,"at":1800000069831}
599-418-400	46	1800000073431	{"type":"claimed","rank":2,"count":2,"cards":["2S","2H"],"at":1800000073431}
599-418-400	47	1800000077431	{"type":"stood","at":1800000077431}
599-418-400	48	1800000107431	{"type":"claimed","rank":2,"count":1,"cards":["2C"],"timed_out":true,"at":1800000107431}
599-418-400	49	1800000111431	{"type":"stood","at":1800000111431}
599-418-400	50	1800000141431	{"type":"claimed","rank":2,"count":1,"cards":["2D"],"timed_out":true,"at":1800000141431}
599-418-400	51	1800000145431	{"type":"stood","at":1800000145431}
599-418-400	52	1800000146231	{"type":"claimed","rank":2,"count":1,"cards":["8H"],"at":1800000146231}
599-418-400	53	1800000150231	{"type":"stood","at":1800000150231}
599-418-400	54	1800000180231	{"type":"claimed","rank":2,"count":1,"cards":["9S"],"timed_out":true,"at":1800000180231}
599-418-400	55	1800000184231	{"type":"stood","at":1800000184231}
599-418-400	56	1800000601501	{"type":"here","member":7,"node":"fb2db0e53928","at":1800000601501}
599-418-400	57	1800000601501	{"type":"dealt","seats":[2,5,7],"preset":"same-rank","rules":{"decks":"auto","order":"same","opening":"any","max-cards":"any","callers":"anyone","next-after-call":"winner","rank-after-call":"any","passing":"free","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":1,"play-limit":8},"first":1,"hands":[["AH","2C","3S","3C","4S","5C","6S","7S","7H","8D","9S","10S","10D","JC","QS","QH","KS"],["AC","AD","2D","3D","4H","4D","5H","5D","6H","6D","7C","7D","8S","8C","9C","10C","JS","QC"],["AS","2S","2H","3H","4C","5S","6C","8H","9H","9D","10H","JH","JD","QD","KH","KC","KD"]],"at":1800000601501,"by":2,"command":"r933707572329"}
599-418-400	58	1800000601501	{"type":"claimed","rank":1,"count":1,"cards":["AC"],"at":1800000601501,"by":5,"command":"r933707572330"}
599-418-400	59	1800000601501	{"type":"nodelost","node":"fb2db0e53928","at":1800000601501}
599-418-400	60	1800000601501	{"type":"here","member":2,"node":"06ff4902bd9c","at":1800000601501}
599-418-400	61	1800000601501	{"type":"here","member":5,"node":"06ff4902bd9c","at":1800000601501}
599-418-400	62	1800000601501	{"type":"here","member":7,"node":"06ff4902bd9c","at":1800000601501}
825-855-330	1	1800000601501	{"type":"opened","format":1,"settings":{"rules":{"decks":"auto","order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none"},"first":"rotate","practice":true},"shared":false,"locked":true,"at":1800000601501}
825-855-330	2	1800000601501	{"type":"joined","kind":"person","name":"Ann","avatar":"tiger","token_hash":"03fd0ed708e56bcabf0b1b2c6812c48ad41dc3c1db2a4b22c81aade27aba7d81","at":1800000601501}
825-855-330	3	1800000601501	{"type":"joined","kind":"bot","name":"Whale","avatar":"whale","level":"casual","at":1800000601501}
825-855-330	4	1800000601501	{"type":"arranged","order":[2,3],"at":1800000601501}
825-855-330	5	1800000601501	{"type":"dealt","seats":[2,3],"preset":"classic","rules":{"decks":1,"order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":5,"places":1,"hidden-extras":0,"play-limit":7},"first":1,"hands":[["6C","7S","9S","JS","QH"],["AC","2H","3C","9H","9C"]],"practice":true,"at":1800000601501}
825-855-330	6	1800000601501	{"type":"here","member":2,"node":"fb2db0e53928","at":1800000601501}
825-855-330	7	1800000601501	{"type":"nodelost","node":"fb2db0e53928","at":1800000601501}
825-855-330	8	1800000601501	{"type":"here","member":2,"node":"06ff4902bd9c","at":1800000601501}
990-213-314	1	1800000601501	{"type":"opened","format":1,"settings":{"rules":{"decks":"auto","order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none"},"first":"rotate","kids":true},"shared":false,"locked":false,"at":1800000601501}
990-213-314	2	1800000601501	{"type":"joined","kind":"person","name":"Ann","avatar":"unicorn","token_hash":"93066a3f2833efaac36cc7a2250c939a8d248a65d3a8ec684798ef89f4c7f7df","at":1800000601501}
990-213-314	3	1800000601501	{"type":"arranged","order":[2],"at":1800000601501}
990-213-314	4	1800000601501	{"type":"here","member":2,"node":"fb2db0e53928","at":1800000601501}
990-213-314	5	1800000601501	{"type":"nodelost","node":"fb2db0e53928","at":1800000601501}
990-213-314	6	1800000601501	{"type":"here","member":2,"node":"06ff4902bd9c","at":1800000601501}
\.
COPY idoubtit.nodes (node, pid, seen_at) FROM stdin;
\.
COPY idoubtit.progress (key_hash, seq, rows, size, deleted, written_at) FROM stdin;
\.
COPY idoubtit.progress_rows (key_hash, name_hash, seq, kept, size, shelf, body) FROM stdin;
\.
COPY idoubtit.tables (code, opened_at) FROM stdin;
098-289-628	1800000601501
450-225-626	1799999999000
487-308-415	1800000000000
599-418-400	1800000001501
825-855-330	1800000601501
990-213-314	1800000601501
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
