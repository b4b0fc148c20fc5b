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
2	3ed400db29fb49e6b7b7ab6394dbbfc7
\.
COPY idoubtit.days (day, turn) FROM stdin;
20833	3
\.
COPY idoubtit.entries (code, seq, at, body) FROM stdin;
018-263-634	1	1800000601501	{"type":"opened","format":1,"settings":{"rules":{"decks":"auto","second-deck-from":9,"order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none","pack":52,"wild":"none","discard":"none","last-call":"counts"},"first":"rotate","kids":true},"shared":false,"locked":false,"ladder":2,"at":1800000601501}
018-263-634	2	1800000601501	{"type":"joined","kind":"person","name":"Ann","avatar":"whale","token_hash":"4ffb0338e97a4c798dded55775e790c41554ec7d2ff65ac3fef5a7ef2f5054f9","at":1800000601501}
018-263-634	3	1800000601501	{"type":"arranged","order":[2],"at":1800000601501}
018-263-634	4	1800000601501	{"type":"here","member":2,"node":"ae1b7c41b34a","at":1800000601501}
018-263-634	5	1800000603001	{"type":"nodelost","node":"ae1b7c41b34a","at":1800000603001}
018-263-634	6	1800000603001	{"type":"here","member":2,"node":"51d7c56093ef","at":1800000603001}
319-781-404	1	1800000601501	{"type":"opened","format":1,"settings":{"rules":{"decks":"auto","second-deck-from":9,"order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none","pack":52,"wild":"none","discard":"none","last-call":"counts"},"first":"rotate","practice":true},"shared":false,"locked":true,"ladder":2,"at":1800000601501}
319-781-404	2	1800000601501	{"type":"joined","kind":"person","name":"Ann","avatar":"octopus","token_hash":"4e78301bc18be7266f2825d9311601f77ea00c0e2928437880fca71d6a128304","at":1800000601501}
319-781-404	3	1800000601501	{"type":"joined","kind":"bot","name":"Tiger","avatar":"tiger","level":"casual","at":1800000601501}
319-781-404	4	1800000601501	{"type":"arranged","order":[2,3],"at":1800000601501}
319-781-404	5	1800000601501	{"type":"dealt","seats":[2,3],"preset":"classic","rules":{"decks":1,"second-deck-from":9,"order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":5,"places":1,"hidden-extras":0,"play-limit":7,"pack":52,"wild":"none","discard":"none","last-call":"counts"},"first":1,"hands":[["6H","10C","JD","QS","QC"],["AH","3S","6S","6C","KC"]],"practice":true,"at":1800000601501}
319-781-404	6	1800000601501	{"type":"here","member":2,"node":"ae1b7c41b34a","at":1800000601501}
319-781-404	7	1800000603001	{"type":"nodelost","node":"ae1b7c41b34a","at":1800000603001}
319-781-404	8	1800000603001	{"type":"here","member":2,"node":"51d7c56093ef","at":1800000603001}
348-084-716	1	1799999999000	{"type":"opened","format":1,"settings":{"rules":{"decks":"auto","second-deck-from":9,"order":"up","opening":"any","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":1,"places":2,"hidden-extras":0,"play-limit":9,"pack":36,"wild":"none","discard":"none","last-call":"free"},"first":"rotate","face_up":true,"shout":"bluff","match":2},"shared":false,"locked":true,"ladder":2,"at":1799999999000}
348-084-716	2	1799999999000	{"type":"joined","kind":"person","name":"Ann","avatar":"octopus","token_hash":"6f22fddfa39b5a1556e170a3a6566d0160a34339183c798f2055907041572504","at":1799999999000}
348-084-716	3	1799999999000	{"type":"joined","kind":"bot","name":"Pip","avatar":"rabbit","level":"easy","rival":"pip","at":1799999999000}
348-084-716	4	1799999999000	{"type":"joined","kind":"bot","name":"Rex","avatar":"lion","level":"casual","rival":"rex","at":1799999999000}
348-084-716	5	1799999999000	{"type":"arranged","order":[2,3,4],"at":1799999999000}
348-084-716	6	1799999999000	{"type":"dealt","seats":[2,3,4],"preset":"classic","rules":{"decks":"auto","second-deck-from":9,"order":"up","opening":"any","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":1,"places":2,"hidden-extras":0,"play-limit":9,"pack":36,"wild":"none","discard":"none","last-call":"free"},"first":0,"hands":[["10H"],["KS"],["JD"]],"face_up":true,"at":1799999999000}
348-084-716	7	1799999999000	{"type":"here","member":2,"node":"ae1b7c41b34a","at":1799999999000}
348-084-716	8	1799999999000	{"type":"claimed","rank":10,"count":1,"cards":["10H"],"remark":"honest","at":1799999999000,"by":2,"command":"r683592982835"}
348-084-716	9	1800000001300	{"type":"called","seat":1,"at":1800000001300}
348-084-716	10	1800000001500	{"type":"skipped","at":1800000001500,"by":2,"command":"r683592982836"}
348-084-716	11	1800000001500	{"type":"claimed","rank":11,"count":1,"cards":["10H"],"remark":"pip-2","at":1800000001500}
348-084-716	12	1800000001500	{"type":"stood","at":1800000001500}
348-084-716	13	1800000001500	{"type":"claimed","rank":12,"count":1,"cards":["JD"],"at":1800000001500}
348-084-716	14	1800000001500	{"type":"stood","at":1800000001500}
348-084-716	15	1800000001501	{"type":"offered","member":2,"secret_hash":"8f439f74ffe5759d978cc00ed65a21b5f7f4f5e7485ac94ead9ba12cc033042f","at":1800000001501}
348-084-716	16	1800000001501	{"type":"moved","member":2,"token_hash":"11d30d80c40a731f44bf7b9360390c65282453a18d25bbdbe687b8d859eb0182","at":1800000001501}
348-084-716	17	1800000002000	{"type":"gone","member":2,"node":"ae1b7c41b34a","at":1800000002000}
348-084-716	18	1800000603001	{"type":"here","member":2,"node":"51d7c56093ef","at":1800000603001}
395-932-901	1	1800000000000	{"type":"opened","format":1,"settings":{"rules":{"decks":"auto","second-deck-from":9,"order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none","pack":52,"wild":"none","discard":"none","last-call":"counts"},"first":"rotate"},"shared":false,"locked":false,"ladder":2,"at":1800000000000}
395-932-901	2	1800000000000	{"type":"joined","kind":"person","name":"Cat","avatar":"cat","token_hash":"9d76b0527f98fdd565d852e83cfb872422d72f7b33b65a8eb138790d96033e69","named":false,"at":1800000000000}
395-932-901	3	1800000000000	{"type":"joined","kind":"bot","name":"Unicorn","avatar":"unicorn","level":"easy","at":1800000000000}
395-932-901	4	1800000000000	{"type":"arranged","order":[2,3],"at":1800000000000}
395-932-901	5	1800000000000	{"type":"here","member":2,"node":"ae1b7c41b34a","at":1800000000000}
395-932-901	6	1800000000000	{"type":"joined","kind":"person","name":"Ben","avatar":"whale","token_hash":"da92fa09c9cdc45b62f4a5074b2329092dacfe29013c13a1f1d7023ea49f619f","at":1800000000000,"command":"r683592982829"}
395-932-901	7	1800000000000	{"type":"here","member":6,"node":"ae1b7c41b34a","at":1800000000000}
941-742-983	16	1800000001501	{"type":"drew","card":"3D","at":1800000001501,"by":2,"command":"r683592982846"}
395-932-901	8	1800000000000	{"type":"joined","kind":"screen","name":"","avatar":"","token_hash":"71be53d79a336679219c696d202d0329691260d2b2796ec9058d3f2f40bf42d1","tv":true,"at":1800000000000,"command":"r683592982830"}
395-932-901	9	1800000000000	{"type":"dealt","seats":[2,3,6],"preset":"classic","rules":{"decks":"auto","second-deck-from":9,"order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none","pack":52,"wild":"none","discard":"none","last-call":"counts"},"first":0,"hands":[["AS","AH","2S","2C","2D","4H","5S","7S","7D","8S","8C","8D","JH","JC","QH","QC","KS","KD"],["3C","4S","4C","5H","6S","6H","6D","7C","9H","9C","9D","10S","10D","JS","JD","QS","KC"],["AC","AD","2H","3S","3H","3D","4D","5C","5D","6C","7H","8H","9S","10H","10C","QD","KH"]],"at":1800000000000,"by":2,"command":"r683592982831"}
395-932-901	10	1800000000000	{"type":"left","member":6,"at":1800000000000,"by":2,"command":"r683592982832"}
395-932-901	11	1800000000000	{"type":"joined","kind":"screen","name":"","avatar":"","token_hash":"da92fa09c9cdc45b62f4a5074b2329092dacfe29013c13a1f1d7023ea49f619f","at":1800000000000,"command":"r683592982833"}
395-932-901	12	1800000001000	{"type":"watching","node":"ae1b7c41b34a","known":[8,11],"strangers":0,"at":1800000001000}
395-932-901	13	1799999999000	{"type":"resumed","stepped":-2000,"at":1799999999000}
395-932-901	14	1799999999000	{"type":"sentaway","member":11,"at":1799999999000,"by":2,"command":"r683592982834"}
395-932-901	15	1799999999000	{"type":"watching","node":"ae1b7c41b34a","known":[8],"strangers":0,"at":1799999999000}
395-932-901	16	1800000000000	{"type":"watching","node":"ae1b7c41b34a","known":[],"strangers":0,"at":1800000000000}
395-932-901	17	1800000603001	{"type":"nodelost","node":"ae1b7c41b34a","at":1800000603001}
395-932-901	18	1800000603001	{"type":"here","member":2,"node":"51d7c56093ef","at":1800000603001}
657-175-326	1	1800000601501	{"type":"opened","format":1,"settings":{"rules":{"decks":"auto","second-deck-from":9,"order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none","pack":52,"wild":"none","discard":"none","last-call":"counts"},"first":"rotate"},"shared":true,"locked":true,"ladder":2,"at":1800000601501}
657-175-326	2	1800000601501	{"type":"joined","kind":"person","name":"","avatar":"","token_hash":"a47319e45eb4a490f4c47b59a02a956a3ad714f3587b2a5fe89e55e08163ef1f","at":1800000601501}
657-175-326	3	1800000601501	{"type":"joined","kind":"guest","name":"Ann","avatar":"octopus","at":1800000601501}
657-175-326	4	1800000601501	{"type":"joined","kind":"guest","name":"Ben","avatar":"whale","at":1800000601501}
657-175-326	5	1800000601501	{"type":"joined","kind":"bot","name":"Unicorn","avatar":"unicorn","level":"easy","at":1800000601501}
657-175-326	6	1800000601501	{"type":"arranged","order":[3,4,5],"at":1800000601501}
657-175-326	7	1800000601501	{"type":"dealt","seats":[3,4,5],"preset":"classic","rules":{"decks":"auto","second-deck-from":9,"order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none","pack":52,"wild":"none","discard":"none","last-call":"counts"},"first":0,"hands":[["2H","2D","3S","3C","4H","4D","5S","5H","5C","6H","6D","8D","9S","9C","10C","10D","QS","KH"],["AH","AC","AD","2S","2C","4S","5D","6S","7H","7C","7D","8S","10S","QH","QC","KS","KC"],["AS","3H","3D","4C","6C","7S","8H","8C","9H","9D","10H","JS","JH","JC","JD","QD","KD"]],"at":1800000601501}
657-175-326	8	1800000601501	{"type":"here","member":2,"node":"ae1b7c41b34a","at":1800000601501}
657-175-326	9	1800000603001	{"type":"nodelost","node":"ae1b7c41b34a","at":1800000603001}
657-175-326	10	1800000603001	{"type":"here","member":2,"node":"51d7c56093ef","at":1800000603001}
941-742-983	1	1800000001501	{"type":"opened","format":1,"settings":{"preset":"dynamic","rules":{"decks":"auto","second-deck-from":5,"order":"up-down-same","opening":"starter","max-cards":"any","callers":"anyone","next-after-call":"caller-if-right","rank-after-call":"any","passing":"draw","last-play":"face-up","hand-size":7,"places":3,"hidden-extras":0,"play-limit":"none","pack":52,"wild":"none","discard":"none","last-call":"counts"},"first":"rotate"},"shared":false,"locked":false,"ladder":2,"at":1800000001501}
941-742-983	2	1800000001501	{"type":"joined","kind":"person","name":"Ann","avatar":"unicorn","token_hash":"a117afa32faf61483bf4096d6d78f13c70ae9750b5d31937b828e975f4a552e5","at":1800000001501}
941-742-983	3	1800000001501	{"type":"arranged","order":[2],"at":1800000001501}
941-742-983	4	1800000001501	{"type":"here","member":2,"node":"ae1b7c41b34a","at":1800000001501}
941-742-983	5	1800000001501	{"type":"joined","kind":"person","name":"Ben","avatar":"tiger","token_hash":"e1a88e0183fbc2f9b31746c726e5b311173be0a3966cbc9ab6448e2c9e2feab7","at":1800000001501,"command":"r683592982837"}
941-742-983	6	1800000001501	{"type":"here","member":5,"node":"ae1b7c41b34a","at":1800000001501}
941-742-983	7	1800000001501	{"type":"joined","kind":"person","name":"Cy","avatar":"whale","token_hash":"b09d3e2c0cc436e5d3bb88a149c7569fd5a1b716b5d79debd50b1fbe7c123156","at":1800000001501,"command":"r683592982838"}
941-742-983	8	1800000001501	{"type":"here","member":7,"node":"ae1b7c41b34a","at":1800000001501}
941-742-983	9	1800000001501	{"type":"joined","kind":"screen","name":"","avatar":"","token_hash":"5b0ac82b9f492e80ba954dcd2cd0af1bceb0cee264762be4569c9d793d003f1d","at":1800000001501,"command":"r683592982839"}
941-742-983	10	1800000001501	{"type":"renamed","member":5,"name":"Zoë 李","avatar":"owl","at":1800000001501,"by":5,"command":"r683592982840"}
941-742-983	11	1800000001501	{"type":"joined","kind":"bot","name":"Tiger","avatar":"tiger","level":"easy","at":1800000001501,"by":2,"command":"r683592982841"}
941-742-983	12	1800000001501	{"type":"left","member":11,"at":1800000001501,"by":2,"command":"r683592982842"}
941-742-983	13	1800000001501	{"type":"locked","on":true,"at":1800000001501,"by":2,"command":"r683592982843"}
941-742-983	14	1800000001501	{"type":"agreed","member":7,"at":1800000001501,"by":7,"command":"r683592982844"}
941-742-983	15	1800000001501	{"type":"dealt","seats":[2,5,7],"preset":"dynamic","rules":{"decks":"auto","second-deck-from":5,"order":"up-down-same","opening":"starter","max-cards":"any","callers":"anyone","next-after-call":"caller-if-right","rank-after-call":"any","passing":"draw","last-play":"face-up","hand-size":7,"places":3,"hidden-extras":0,"play-limit":"none","pack":52,"wild":"none","discard":"none","last-call":"counts"},"first":0,"hands":[["AS","5H","8H","9D","10C","JC","QC"],["3S","4H","7S","7D","9S","9H","KS"],["AD","4S","6D","7C","8C","8D","JD"]],"starter":"JH","at":1800000001501,"by":2,"command":"r683592982845"}
941-742-983	17	1800000001501	{"type":"claimed","rank":10,"count":1,"cards":["3S"],"at":1800000001501,"by":5,"command":"r683592982847"}
941-742-983	18	1800000001501	{"type":"doubted","seat":0,"at":1800000001501,"by":2,"command":"r683592982848"}
941-742-983	19	1800000001501	{"type":"called","seat":2,"tied":[0],"at":1800000001501,"by":7,"command":"r683592982849"}
941-742-983	20	1800000001501	{"type":"reacted","member":7,"reaction":"wow","at":1800000001501,"by":7,"command":"r683592982850"}
941-742-983	21	1800000001501	{"type":"paused","on":true,"at":1800000001501,"by":2,"command":"r683592982851"}
941-742-983	22	1800000001501	{"type":"paused","on":false,"at":1800000001501,"by":2,"command":"r683592982852"}
941-742-983	23	1800000001501	{"type":"lastround","play_limit":4,"at":1800000001501,"by":2,"command":"r683592982853"}
941-742-983	24	1800000001501	{"type":"claimed","rank":1,"count":1,"cards":["AD"],"at":1800000001501,"by":7,"command":"r683592982854"}
941-742-983	25	1800000001501	{"type":"letgo","seats":[0],"at":1800000001501,"by":2,"command":"r683592982855"}
941-742-983	26	1800000001501	{"type":"stood","at":1800000001501,"by":5,"command":"r683592982856"}
941-742-983	27	1800000001501	{"type":"claimed","rank":1,"count":1,"cards":["AS"],"at":1800000001501,"by":2,"command":"r683592982857"}
941-742-983	28	1800000001501	{"type":"letgo","seats":[1],"at":1800000001501,"by":5,"command":"r683592982858"}
941-742-983	29	1800000001501	{"type":"stood","at":1800000001501,"by":7,"command":"r683592982859"}
941-742-983	30	1800000001501	{"type":"claimed","rank":1,"count":1,"cards":["3S"],"at":1800000001501,"by":5,"command":"r683592982860"}
941-742-983	31	1800000001501	{"type":"letgo","seats":[0],"at":1800000001501,"by":2,"command":"r683592982861"}
941-742-983	32	1800000001501	{"type":"stood","at":1800000001501,"by":7,"command":"r683592982862"}
941-742-983	33	1800000001501	{"type":"configured","settings":{"preset":"same-rank","rules":{"decks":"auto","second-deck-from":5,"order":"same","opening":"any","max-cards":"any","callers":"anyone","next-after-call":"winner","rank-after-call":"any","passing":"free","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":1,"play-limit":8,"pack":52,"wild":"none","discard":"none","last-call":"counts"},"turn_clock":30},"at":1800000001501,"by":2,"command":"r683592982863"}
941-742-983	34	1800000001501	{"type":"dealt","seats":[2,5,7],"preset":"same-rank","rules":{"decks":"auto","second-deck-from":5,"order":"same","opening":"any","max-cards":"any","callers":"anyone","next-after-call":"winner","rank-after-call":"any","passing":"free","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":1,"play-limit":8,"pack":52,"wild":"none","discard":"none","last-call":"counts"},"first":0,"hands":[["2S","2D","3C","3D","5S","5H","5C","6S","6C","8H","8C","8D","9H","10D","QS","QH","QD","KD"],["AS","AH","AD","2C","3S","4H","5D","6D","7S","7H","7C","7D","9S","9C","10C","JH","JD"],["AC","2H","3H","4S","4C","4D","6H","8S","9D","10S","10H","JS","JC","QC","KS","KH","KC"]],"at":1800000001501,"by":2,"command":"r683592982864"}
941-742-983	35	1800000001501	{"type":"claimed","rank":1,"count":1,"cards":["2S"],"at":1800000001501,"by":2,"command":"r683592982865"}
941-742-983	36	1800000001501	{"type":"letgo","seats":[1],"at":1800000001501,"by":5,"command":"r683592982866"}
941-742-983	37	1800000001501	{"type":"stood","at":1800000001501,"by":7,"command":"r683592982867"}
941-742-983	38	1800000001501	{"type":"passed","at":1800000001501,"by":5,"command":"r683592982868"}
941-742-983	39	1800000001831	{"type":"resumed","at":1800000001831}
941-742-983	40	1800000004501	{"type":"gone","member":7,"node":"ae1b7c41b34a","at":1800000004501}
941-742-983	41	1800000024501	{"type":"covered","member":7,"at":1800000024501}
941-742-983	42	1800000024501	{"type":"claimed","rank":1,"count":1,"cards":["AC","8S"],"at":1800000024501}
941-742-983	43	1800000028501	{"type":"stood","at":1800000028501}
941-742-983	44	1800000058501	{"type":"claimed","rank":1,"count":1,"cards":["9H"],"timed_out":true,"at":1800000058501}
941-742-983	45	1800000062501	{"type":"stood","at":1800000062501}
941-742-983	46	1800000092501	{"type":"claimed","rank":1,"count":3,"cards":["AS","AH","AD","6D"],"timed_out":true,"at":1800000092501}
941-742-983	47	1800000096501	{"type":"stood","at":1800000096501}
941-742-983	48	1800000097801	{"type":"passed","at":1800000097801}
941-742-983	49	1800000127801	{"type":"claimed","rank":1,"count":3,"cards":["2D","10D","KD"],"timed_out":true,"at":1800000127801}
941-742-983	50	1800000131801	{"type":"called","seat":2,"at":1800000131801}
941-742-983	51	1800000135401	{"type":"claimed","rank":4,"count":3,"cards":["4S","4C","4D"],"at":1800000135401}
941-742-983	52	1800000139401	{"type":"stood","at":1800000139401}
941-742-983	53	1800000169401	{"type":"claimed","rank":4,"count":1,"cards":["10D"],"timed_out":true,"at":1800000169401}
941-742-983	54	1800000173401	{"type":"stood","at":1800000173401}
941-742-983	55	1800000203401	{"type":"claimed","rank":4,"count":1,"cards":["4H"],"timed_out":true,"at":1800000203401}
941-742-983	56	1800000207401	{"type":"stood","at":1800000207401}
941-742-983	57	1800000601501	{"type":"here","member":7,"node":"ae1b7c41b34a","at":1800000601501}
941-742-983	58	1800000601501	{"type":"dealt","seats":[2,5,7],"preset":"same-rank","rules":{"decks":"auto","second-deck-from":5,"order":"same","opening":"any","max-cards":"any","callers":"anyone","next-after-call":"winner","rank-after-call":"any","passing":"free","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":1,"play-limit":8,"pack":52,"wild":"none","discard":"none","last-call":"counts"},"first":2,"hands":[["AS","AC","2C","3S","3C","4S","4H","5S","6C","7S","8H","9S","9D","10S","10H","10D","QD"],["AD","2H","3H","4D","5D","6H","7D","8S","8D","9H","10C","JS","JC","QH","QC","KH","KD"],["AH","2S","2D","3D","4C","5H","5C","6S","6D","7H","7C","8C","9C","JH","JD","QS","KS","KC"]],"at":1800000601501,"by":2,"command":"r683592982869"}
941-742-983	59	1800000601501	{"type":"claimed","rank":1,"count":1,"cards":["AH"],"at":1800000601501,"by":7,"command":"r683592982870"}
941-742-983	60	1800000603001	{"type":"nodelost","node":"ae1b7c41b34a","at":1800000603001}
941-742-983	61	1800000603001	{"type":"here","member":2,"node":"51d7c56093ef","at":1800000603001}
941-742-983	62	1800000603001	{"type":"here","member":5,"node":"51d7c56093ef","at":1800000603001}
941-742-983	63	1800000603001	{"type":"here","member":7,"node":"51d7c56093ef","at":1800000603001}
979-571-367	1	1800000601501	{"type":"opened","format":1,"settings":{"rules":{"decks":"auto","second-deck-from":9,"order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none","pack":52,"wild":"none","discard":"none","last-call":"counts"},"first":"rotate"},"shared":false,"locked":false,"ladder":2,"at":1800000601501}
979-571-367	2	1800000601501	{"type":"joined","kind":"person","name":"Ann","avatar":"whale","token_hash":"3975912ce68f839051600b779da1efa28a0a6d424fe3cf58dd5ccd5102dd4dec","at":1800000601501}
979-571-367	3	1800000601501	{"type":"arranged","order":[2],"at":1800000601501}
979-571-367	4	1800000601501	{"type":"here","member":2,"node":"ae1b7c41b34a","at":1800000601501}
979-571-367	5	1800000601501	{"type":"joined","kind":"person","name":"Ben","avatar":"tiger","token_hash":"700373c31de85b2bce927fdb7fe9c9c51582719bfee62f77797314a7fe8f92ba","at":1800000601501,"command":"r683592982871"}
979-571-367	6	1800000601501	{"type":"here","member":5,"node":"ae1b7c41b34a","at":1800000601501}
979-571-367	7	1800000601501	{"type":"dealt","seats":[2,5],"preset":"classic","rules":{"decks":"auto","second-deck-from":9,"order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none","pack":52,"wild":"none","discard":"none","last-call":"counts"},"first":0,"hands":[["AH","AD","2S","3H","4S","4H","4C","4D","5H","5C","5D","6C","6D","7S","7H","7C","7D","8H","9S","9D","10S","JH","QD","KS","KH","KC"],["AS","AC","2H","2C","2D","3S","3C","3D","5S","6S","6H","8S","8C","8D","9H","9C","10H","10C","10D","JS","JC","JD","QS","QH","QC","KD"]],"at":1800000601501,"by":2,"command":"r683592982872"}
979-571-367	8	1800000603001	{"type":"claimed","rank":1,"count":1,"cards":["AH"],"at":1800000603001,"by":2,"command":"r683592982873"}
979-571-367	9	1800000603001	{"type":"called","seat":1,"at":1800000603001,"by":5,"command":"r683592982876"}
979-571-367	10	1800000603001	{"type":"voted","votes":{"bluff":{"5eccf4e406cd":0}},"at":1800000603001}
979-571-367	11	1800000603001	{"type":"cheered","counts":{"wow":1},"at":1800000603001}
979-571-367	12	1800000603001	{"type":"nodelost","node":"ae1b7c41b34a","at":1800000603001}
979-571-367	13	1800000603001	{"type":"here","member":2,"node":"51d7c56093ef","at":1800000603001}
\.
COPY idoubtit.nodes (node, pid, seen_at) FROM stdin;
\.
COPY idoubtit.progress (key_hash, seq, rows, size, deleted, written_at) FROM stdin;
\.
COPY idoubtit.progress_rows (key_hash, name_hash, seq, kept, size, shelf, body) FROM stdin;
\.
COPY idoubtit.tables (code, opened_at) FROM stdin;
018-263-634	1800000601501
319-781-404	1800000601501
348-084-716	1799999999000
395-932-901	1800000000000
657-175-326	1800000601501
941-742-983	1800000001501
979-571-367	1800000601501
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
