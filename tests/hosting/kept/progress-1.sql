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
2	4a7ec160c8b948858b98dcc2417b92bb
\.
COPY idoubtit.days (day, turn) FROM stdin;
20833	2
\.
COPY idoubtit.entries (code, seq, at, body) FROM stdin;
531-292-894	1	1800000000000	{"type":"opened","format":1,"settings":{"preset":"classic","rules":{"decks":"auto","order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none","last-call":"free"}},"shared":false,"locked":true,"at":1800000000000}
531-292-894	2	1800000000000	{"type":"joined","kind":"person","name":"Zoë","avatar":"fox","token_hash":"4d61047d3f9e948d4d6f929e39921a0b7982533e287ece5dc72e3506754809e6","at":1800000000000}
531-292-894	3	1800000000000	{"type":"joined","kind":"bot","name":"Hopper","avatar":"frog","level":"casual","rival":"hopper","at":1800000000000}
531-292-894	4	1800000000000	{"type":"joined","kind":"bot","name":"Bongo","avatar":"monkey","level":"casual","rival":"bongo","at":1800000000000}
531-292-894	5	1800000000000	{"type":"joined","kind":"bot","name":"Duchess","avatar":"cat","level":"casual","rival":"duchess","at":1800000000000}
531-292-894	6	1800000000000	{"type":"arranged","order":[2,3,4,5],"at":1800000000000}
531-292-894	7	1800000000000	{"type":"dealt","seats":[2,3,4,5],"preset":"classic","rules":{"decks":"auto","order":"up","opening":"ace","max-cards":4,"callers":"anyone","next-after-call":"left","rank-after-call":"continue","passing":"no","last-play":"face-down","hand-size":"all","places":1,"hidden-extras":0,"play-limit":"none","last-call":"free"},"first":1,"hands":[["2S","2C","2D","4H","5S","7S","8S","8C","8D","10S","JH","QC","KS"],["AS","AH","3C","4C","5H","7D","9C","9D","JS","JC","QS","QH","KD"],["3S","4S","6S","6H","6D","7C","9S","9H","10H","10D","JD","QD","KC"],["AC","AD","2H","3H","3D","4D","5C","5D","6C","7H","8H","10C","KH"]],"at":1800000000000}
531-292-894	8	1800000000000	{"type":"here","member":2,"node":"0711d23aa46a","at":1800000000000}
\.
COPY idoubtit.nodes (node, pid, seen_at) FROM stdin;
\.
COPY idoubtit.progress (key_hash, seq, rows, size, deleted, written_at) FROM stdin;
y3HPAOoPDQN/6pQZR+J3Y9hg	14	13	13302	0	1800000000000
\.
COPY idoubtit.progress_rows (key_hash, name_hash, seq, kept, size, shelf, body) FROM stdin;
y3HPAOoPDQN/6pQZR+J3Y9hg	3HQm+4lBVzJmeCJTIqSJ4D9q	6	1	350	results	UbQ81dl9hWC6jqirb/+p+6Bya8ToRmYRC3fS0F0nDYB2vn8TlbtAwPu2sVmd7z225gdCAYGnrwWEHa4TVoD5gQ5h+GWIVkaC3Psh/e13vpCku/jIvCcYxAlGVGF0lojZzTRtPpSB4DwXBfd4QTbN1jlPuckwodYkXnMOgJYoJZ1/6+f3ePZiSft0CQ==
y3HPAOoPDQN/6pQZR+J3Y9hg	62AGRGUto6JoDNIlDpgFehMd	10	1	3944	results	LXSrFltlBhx4zD/I6z8O0vbHq1qntjME/oDG4ApPLkhJCZk5wHg/sWpnFVyxPF5EZng95xLmNT+Ts8XyuTT2CrOIQHQCjAfC39BeWlfM6q0My5woamPVatWy82ef6iUjtrjB4pfNtXiKFG6a4YaYsMrg1kzkzpo94HdclcLic0trs7EhEQIMg7ttgxiELxpLHNlx7X4qpG7qcPBn4cQHQ1GTBAc2ls2MC8oSHZRJMkJcZcVYaGohFg8s04srUHcUKbozMKNGJZa+vGybT4KLlb7le+23j/q3T1qYTnaNcVt9iovg1ioED/orYKPaxyT61z5kPqAWpteDdFLGPMD0BzvUWvS8k39M3OsLo1YRI8gKn9z4+pHRqIdbx8R8PzdYPKhsKRGtmOOtvyZo9JBLHALSICwQOuPmE9dFHoXcwP7VZGmNfjnZcT5SnfpZyF4OhXzSnCD9z3TM/iSP5j3o+GMGsWL04FpGHQOxAX2HfxrKZZDREz2cnGge+TiiDQ7AnD3i8ppOoLyiGvwnp9DTC286muVF2qxU6TRlLoIH8z8TvcjAEfnk9gLvMhiE6izQS3fCGIoC06rvnIpJ2DjthH63iQoJzITtiIcrekOImXKY0MzSkZD6bZK4gchlcW0Yz2sPZuSAA9K5HihyDmjcezD+Lg4VyfgjsMaKqMHzS8V9Gs3BVQ2sf8vYQk/0s8rduIa9hm2KhCFYR5LKGVgCjbOvW775+UDoz2tH1V8ZkQby6nj+nyZ62sEyNAqpSoLBJac159odiiuY7+cBVy8WQv5l+GWYayg3HvyakN3Naci7jidlYRqumf3AfIa4kEBVW1xqOJN+u3S41Ls1+iIaFnxwQjvjAixm6Vn6etLT2LN1GZkGwuYErtcTLmz8+YjNsTZSus/TOQfjzo5qJUnEnz10l2RAxNv2Ab7G+SpBBVVEN7pYQIDDSCVQ28X+/qt5edH6q3oE/rR0PAAWiNktuQvqn0HXZ7IcIg0Ncl0jpWCNou3v2tzTHv61WXI2ic6lGjIEaESE4FMj6P/OXq+48YHeNWOxRxJeoOkulMEEr6J6BG9Psh3znDGkmQPMbzjk32TvlATTg3oowOkdQNE/5K5QLQKU2VWz4FviwX9e8otdiTSD2DLjrdWx7AOLUzkaMj1rs5wNhSvvQUBSAkkxwnp7zz1kxROX1m4p3+DRARGn5r6B3MKemAvrg9Jk6La7npi4g4NadALw87lteb+KHKpcBSz54z0NR26m8PwGQkpqR11cfuBmfqAaTnoC/kNwqKsyfHHAPpLHuPI6BhPVCFU=
y3HPAOoPDQN/6pQZR+J3Y9hg	7dCZl7AtluZmA1uRW28qZwz/	13	1	261	results	1CMyk+KN3Z5cjupkrC7jYypBwtsKn11+Tw1VM7jTOYei0W/SBehD5j15XiE4SPJiV+l7rX0SSESXNwQRmwNgw3LagAYQKQB8yfGvK7TANaxtBSpJAxv7DQ==
y3HPAOoPDQN/6pQZR+J3Y9hg	7ihdc7SgqgK1gJaG1+Fraqx6	8	1	350	results	9yvuIQAkOGp9RGRy0IaS6eR329dRnY9O9zBSruuCqBoMQRQRt7DvvILi+W7TQpYq3XzKcqQp4MsAYs3MWl8jVEKnincqghqw1wzLg0Ctm/DhezfOafiaW15NmFGW80v2gOXkJ/BoLMSKhmvDcm42MyMOPurDpcr1Tw9n9jBTwIs51qEoAi0S/KQ7
y3HPAOoPDQN/6pQZR+J3Y9hg	FKzQp1zx7h7MSEw8Rjg8bFJG	4	1	358	results	MJHPTQmtdHzq9aeDcjLt4PkVts/k7RkpJw9t2YdbRceNH16V0iTszAvqLdpF0Ibuv8T7iRL5JhoKPfDhlki2mhe2tiz7SroMUrDDhYBLVnOAIKSiqdcyLTYz25fFttmrwl8qTSMfCYK4NkPeMAA+BxMbJ4KUXff/fROPoU7wcpBw2ySsczPUAOpF2Eq18AIQ
y3HPAOoPDQN/6pQZR+J3Y9hg	HOs5ipl62KHvUVWIqyiClW9V	14	0	264	results	Oui5hxQoDC2//TQqEOjVHQvIk3Ooe2y5EVeSf/gz2N2sCKjcLV16XZg2P7s3Xsl0mFBh4pay6k48jtQnVzJVMJ44dfARqpTmgOodFw8vssydBd5JVl+Ugb2/XGT57DQ=
y3HPAOoPDQN/6pQZR+J3Y9hg	L8ilgodFoSiVPmQpSXOaSWXi	9	1	350	results	IhGUjxFt7wat7K7YaxEscdYy0Z1ULVZd9fPHIYQ8kLyKUa1G7Q4vnJJnFBbDQlYdPvdUwsyOc38ZWFj1BfBdr+uDJGiE5VlgMwolKIo3jWc/easWj3ZMnLt4e4MyAH2Un9rGCkxPWkhbj2+Qk0JHMRIYTFHmjK4h7rIlBeoYRUSN4Yoj7zPYmIJGiA==
y3HPAOoPDQN/6pQZR+J3Y9hg	WntJFWfzlb+FXYJn7IZapEwv	3	1	474	belongings	VB2vWN/nDBB/7h9+o6e/Lhv/hJ/OWHVqvYQ/rLiVpVxwEssV12pYukpgyO52wIiVjLen4kwiyltPauxjq5VICCop5+HooAdoOMuea7xtmGp3Uzz7Wvd7CDD3B6H7ZhUZ2wFRECXwCFdQ+IioENqbXbpQcvBaATbQjShHtDXxMFW4AI1mBt/sCeJkkm/Kn9ziq0Q4VRNABeHpetFDr00n74Yyn/Q1IuFFO7ZsUv4YmCqmtxPzm1iYzroPL2BVjy8ChPeE9GYnF/dI4f2tuYjM65cG/s/hK0Rrt4HZzXZSgdDVNEcQ1eyyqLCq
y3HPAOoPDQN/6pQZR+J3Y9hg	dPsK9tEmks3aMAx8UFW+MwER	7	1	350	results	3nar4m1NkNnaJCKZJ9FZuuyHjO0kBiv3WRG2CNccx3AJavYI6mrRF+aYVlkBocl0WX1ElL/mzGSO97YRTih/Gou7lvYaicSXjAz2XpCQo/1DmcJA+A/BNy4gEV+rXKP0ekLBcU1f3A6uBOVkaUB6KqxWMqMMSOPG7SOhbLde194S57nTcMBZ5go=
y3HPAOoPDQN/6pQZR+J3Y9hg	hXrGGhiFcrgPmV1BfjM36fzg	5	1	350	results	xa5TFRNznWHvBSj9fIi+a1zjXOKOv5CwAUXVrfTx6KnHYGgI+VXiCeleUKPAogFszKkoHyVsRAZxTuzn/0iTTOxmf/sQqW7WKHc+pzbVIoCLntOpngpNK9myaWO3fg44VnMDyhb45jWwps5wGGsEG6nDyUbJxA60iy1rG1a4oX2E+JBmDnRP5ygFHg==
y3HPAOoPDQN/6pQZR+J3Y9hg	jKh6vUpNZ+JTXWO2DUmx0tOy	11	1	5662	results	AnuIlo6kUphJqEdZu551HkujNRlY0Klot9RDekonrmKvLObIiaVUXYDyRxHPk6hvqXKXz48XZOneQM9s+g5Vf8Y8TGMfTsFqM/ueZLEWHIUWO9kZZ+DVKzoG12PIKcffqo67+hm4QwCToRizJB+Yk4lXYF0ia8R1iriIpUhOhBaT9yr4olCp/barm3VDoIfGKy3ABbAvEtkBiVctjr7UsCPQiqLjYT3CSjzeL9l9+G15P3qZbRE5u27Wx1XeKXB28cbjz5sTXwAUP3PUBb4EfJDOUli3+zm1IzLgjmYk1d2bAxAF53FHGsG32cNShmmtEdH0lJSsHOag5uS7XzXNOfA1qKS+QV3PN7VwZOlZi4+amp8FowIzR1J4OoW/IcfGPVPVBRXg2IhABRQufrY3kA9/u5gkyUhPVkixj+5h/ztTq7Ze8MsC4ZusLnXWy4kZUW5Wafb7xKf8qUv7dUEK592eJDuxM7MLewu/9vg/TVcWMzq7V2lmal7ELT0Mn7dbnpUYESfgqjCtRfTa9ihzjmuas0FRZi40BBwwlOBryU4ttXQufv40CyNToiP4n6hH0mvN/HfzXqnEqLzZwhX+z80Ty9hVdJXuBoJUirpB3dM9gG/CkOPUlkoi5P7J4ytQW4UVsJoqeoPU2d+7+72uRMuNjR7sfdMzibqMqvgCONECtBRCtjEyMeJF5UunKLue/PvAIzJsYTAj6Vx8UEasNqLFiNLUKBbkxiztCVRzX56h39SMrzakiDK+NSmIRhqpF1n5GWu3rBTAunjYXLvhSHkEOX9Q19/Cu9mvenWORXYSOo6H4AbIqCJsuTuhnCsDjStLI+8F8nOql4yfn6e99/LNUEJnkbOcWWSSdgzuGCsLaXwRJHLvwAyuV/qTdbnp9Z3S4TmWXCn+0o0QT1oUgzBVACJs45ANIxyMwEncDhlU5459J0zfuO+gGjQnMDgv1jLpQbIx4JN7ODWxY6QF9ogVzYji4HXq0/Xz1URN34Bj1NPMt3XNw3G/Gc9bHtLngkEX2y2NHycyTXZFoE1K1UbXVlXTPckNLtRlbMW861jFmx0eWC73YeAAMlK0hBe3w6yTUK3my8gIhHu6oh20X6mcs+soVKHHDv+9CViiSf6jGs11b9JdFpdz2n2VCHOS2ACAAtqxCUfgRssExA1o55WsOioGSEyk9cMREzEk8AanSoy599ogVIg2aDfv05QlDN+ogBTzh/KUBdBVcFSxc6zLGUU9iSAY6qEmModnQQe0XDt4yAHJyrfpSvVpbxztOe0UbC/Dg8zOb+NRMp9QhRPZIz9pw5spEye52A1024A6AOnZXtK/dSwaz89F8AAAZrJVrj6WCAKYkubpTczn4W35laSzpnI575hK8/VUjg5WiXV1bRGMLBLjLCX6eK2hf27vozmGPdqk7Oa/oMtFKrvTlRzBF9hXVpN4sjev4LgrzaCr54oMYxFfiZIpqQnUFBayv14VrYRoUeP00Dlg89b4++thrwZCK/p2d6U=
y3HPAOoPDQN/6pQZR+J3Y9hg	xZMjC3H+FXUWmB5k71GCMJV3	1	1	259	belongings	9SSUnNNaq2v+XVTYiF+/v9x1hNY+xYq2xPn/61mXjvBxk4AYPqLcxRKyUPxwr10dR6DyiA7+HODxPtcnKJbut+a9c8cqhKdsARXpy8/mBbl6ErPPow==
y3HPAOoPDQN/6pQZR+J3Y9hg	xbCOSsPXmobyoK7Rr+x96Uru	2	1	330	belongings	80jbyQU87yekTpI2ML3BzXHEeA2pzh5IdeSUlKEDO/7p9xttBLNZK9HgAz/C5ucpMcsCdkD0cmP1n3Uy68Pv2M2zQ5HwwQN1Me20KfTH46T5Ogag7adxmoWgcCNyBePE8MXsTm896gn/QswBCkNvY09GBqDRL7/xjgo8SDtHsVARlEI=
\.
COPY idoubtit.tables (code, opened_at) FROM stdin;
531-292-894	1800000000000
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
