PRAGMA application_id=1364545362;
PRAGMA user_version=3;
BEGIN TRANSACTION;
CREATE TABLE avoided (player TEXT NOT NULL, rival TEXT NOT NULL, PRIMARY KEY (player, rival));
CREATE TABLE codes (hash TEXT NOT NULL PRIMARY KEY, player TEXT NOT NULL, expires BIGINT);
INSERT INTO "codes" VALUES('5691396f5192045bc56ff12eb1aafe67a4a03d6ddb74781aef1cf7346bdae11f','tg7o7d63gjk7875ertzv',NULL);
CREATE TABLE devices (
    hash TEXT NOT NULL PRIMARY KEY,
    id TEXT NOT NULL,
    player TEXT NOT NULL,
    name TEXT NOT NULL,
    added BIGINT NOT NULL
);
INSERT INTO "devices" VALUES('8a83665f3798727f14f92ad0e6c99fdab08ee731d6cd644c131223fd2f4fed2a','j4qlqxn4vv6yyfun9v23','tg7o7d63gjk7875ertzv','Tablet',1798708875);
INSERT INTO "devices" VALUES('0d6ba19b62531ccb0deb8804313eca283c69560f66f1b7b8a2c1592ae8c35c6b','f5pmuf2mw1pcqiobhnx5','t71dktef4yd05sdsjkxq','',1798708875);
INSERT INTO "devices" VALUES('f1726e89a03f89f1cc5a814e2891968033b913c9e15c0c87612ad91950b1cad5','lt4l9l2kypkv9elzh030','tg7o7d63gjk7875ertzv','',1798708875);
CREATE TABLE entrants (code TEXT NOT NULL, place BIGINT NOT NULL, holder TEXT NOT NULL, PRIMARY KEY (code, place));
INSERT INTO "entrants" VALUES('RVDNVN89',0,'deb0e38ced1e41de6f92e70e80c418d2d356afaaa99e26f5939dbc7d3ef4772a');
INSERT INTO "entrants" VALUES('RVDNVN89',1,'tg7o7d63gjk7875ertzv');
INSERT INTO "entrants" VALUES('RVDNVN89',2,'t71dktef4yd05sdsjkxq');
INSERT INTO "entrants" VALUES('RVDNVN89',3,'dab53638502b99788c8df8d9e25d9c0612a0130ededca83ff843568451824a47');
CREATE TABLE finishers (
    code TEXT NOT NULL,
    seat BIGINT NOT NULL,
    holder TEXT,
    number BIGINT,        -- its place among a player's finished games
    name TEXT NOT NULL,
    level BIGINT,         -- a computer's
    PRIMARY KEY (code, seat)
);
INSERT INTO "finishers" VALUES('QRCHHKKZ',1,'tg7o7d63gjk7875ertzv',1,'Ana',NULL);
INSERT INTO "finishers" VALUES('QRCHHKKZ',2,'t71dktef4yd05sdsjkxq',1,'미나',NULL);
INSERT INTO "finishers" VALUES('KTZWJVNQ',1,'t71dktef4yd05sdsjkxq',2,'미나',NULL);
INSERT INTO "finishers" VALUES('KTZWJVNQ',2,'dab53638502b99788c8df8d9e25d9c0612a0130ededca83ff843568451824a47',NULL,'Cy',NULL);
INSERT INTO "finishers" VALUES('WQ7H4NPG',1,'tg7o7d63gjk7875ertzv',2,'Ana',NULL);
INSERT INTO "finishers" VALUES('WQ7H4NPG',2,'t71dktef4yd05sdsjkxq',3,'Happy Ferret 27',NULL);
CREATE TABLE games (
    code TEXT NOT NULL PRIMARY KEY,
    state TEXT NOT NULL,
    playing BIGINT NOT NULL,
    deadline BIGINT,      -- no later than the uptime at which its flag falls
    computer BIGINT,      -- the uptime from which a server may take on the computer's move
    listed BIGINT,        -- for an open game, the Unix time of its last change
    attended BIGINT,      -- and the uptime at which someone was last there
    expires BIGINT NOT NULL
);
INSERT INTO "games" VALUES('QRCHHKKZ','{"code":"QRCHHKKZ","version":5,"record":"[Id \"8x1qgw3elpiondb0xaxk\"]\n[Player1 \"Ana\"]\n[Player2 \"미나\"]\n[Date \"2026.12.31\"]\n[Size \"3\"]\n[Fences \"1\"]\n[Result \"0-1\"]\n[Termination \"goal\"]\n\n1. b2 b1 0-1\n","state":{"seats":["far","far"],"resigned":[],"clock":null,"takeback":null,"rematch":null},"at":1248,"turn_began":1248,"occupants":[{"name":"Ana","holder":"tg7o7d63gjk7875ertzv","wins":0,"connected":false,"attended":1183,"unseen":false,"travel":0,"rating":null,"change":null,"greetings":["say-hello"]},{"name":"미나","holder":"t71dktef4yd05sdsjkxq","wins":0,"connected":false,"attended":1159,"unseen":false,"travel":0,"rating":null,"change":null,"greetings":[]}],"open":false,"next":null,"round":1,"origin":"invitation","rated":false,"aborted":false,"paused":false,"replacing":[]}',0,NULL,NULL,NULL,NULL,1801300875);
INSERT INTO "games" VALUES('323MDJMV','{"code":"323MDJMV","version":1,"record":"[TimeControl \"1/259200\"]\n[Id \"08rxpmtb72h5g93wtvp2\"]\n[Players \"3\"]\n[Result \"*\"]\n\n*\n","state":{"seats":["far","far","ai:1"],"resigned":[],"clock":{"base":259200.0,"increment":259200.0,"left":[259200000,259200000,259200000],"past":[],"stopped":false},"takeback":null,"rematch":null},"at":1308,"turn_began":1308,"occupants":[{"name":"Ana","holder":"tg7o7d63gjk7875ertzv","wins":0,"connected":false,"attended":1390,"unseen":false,"travel":0,"rating":null,"change":null,"greetings":[]},null,{"name":"","holder":null,"wins":0,"connected":false,"attended":0,"unseen":false,"travel":0,"rating":null,"change":null,"greetings":[]}],"open":false,"next":null,"round":1,"origin":"invitation","rated":false,"aborted":false,"paused":false,"replacing":[]}',0,NULL,NULL,NULL,NULL,1801300876);
INSERT INTO "games" VALUES('KTZWJVNQ','{"code":"KTZWJVNQ","version":1,"record":"[Edition \"Junior\"]\n[Id \"rysfj55yoeptr8q6de47\"]\n[Player1 \"미나\"]\n[Player2 \"Cy\"]\n[Date \"2026.12.31\"]\n[Size \"7\"]\n[Result \"1-0\"]\n[Termination \"adjudication\"]\n\n1-0\n","state":{"seats":["far","far"],"resigned":[],"clock":null,"takeback":null,"rematch":null},"at":1624,"turn_began":1606,"occupants":[{"name":"미나","holder":"t71dktef4yd05sdsjkxq","wins":0,"connected":false,"attended":1606,"unseen":true,"travel":0,"rating":null,"change":null,"greetings":[]},{"name":"Cy","holder":"dab53638502b99788c8df8d9e25d9c0612a0130ededca83ff843568451824a47","wins":0,"connected":false,"attended":1606,"unseen":true,"travel":0,"rating":null,"change":null,"greetings":[]}],"open":false,"next":null,"round":1,"origin":{"tournament":"RVDNVN89"},"rated":false,"aborted":false,"paused":false,"replacing":[]}',0,NULL,NULL,NULL,NULL,1801300876);
INSERT INTO "games" VALUES('XWJSC9D7','{"code":"XWJSC9D7","version":1,"record":"[Edition \"Junior\"]\n[Id \"ujm7b7syxdyvubge19t6\"]\n[Player1 \"Ana\"]\n[Date \"2026.12.31\"]\n[Size \"7\"]\n[Result \"*\"]\n\n*\n","state":{"seats":["far","ai:1"],"resigned":[],"clock":null,"takeback":null,"rematch":null},"at":1669,"turn_began":1606,"occupants":[{"name":"Ana","holder":"tg7o7d63gjk7875ertzv","wins":0,"connected":false,"attended":1606,"unseen":true,"travel":0,"rating":null,"change":null,"greetings":[]},{"name":"","holder":null,"wins":0,"connected":false,"attended":0,"unseen":false,"travel":0,"rating":null,"change":null,"greetings":[]}],"open":false,"next":null,"round":1,"origin":{"tournament":"RVDNVN89"},"rated":false,"aborted":true,"paused":false,"replacing":[]}',0,NULL,NULL,NULL,NULL,1801300876);
INSERT INTO "games" VALUES('8CQXFX9C','{"code":"8CQXFX9C","version":1,"record":"[Edition \"Junior\"]\n[Id \"k8ntfufofia58uukbitt\"]\n[Player1 \"Ana\"]\n[Player2 \"미나\"]\n[Date \"2026.12.31\"]\n[Size \"7\"]\n[Result \"*\"]\n\n*\n","state":{"seats":["far","far"],"resigned":[],"clock":null,"takeback":null,"rematch":null},"at":1684,"turn_began":1684,"occupants":[{"name":"Ana","holder":"tg7o7d63gjk7875ertzv","wins":0,"connected":false,"attended":1669,"unseen":true,"travel":0,"rating":null,"change":null,"greetings":[]},{"name":"미나","holder":"t71dktef4yd05sdsjkxq","wins":0,"connected":false,"attended":1669,"unseen":true,"travel":0,"rating":null,"change":null,"greetings":[]}],"open":false,"next":null,"round":1,"origin":{"tournament":"RVDNVN89"},"rated":false,"aborted":false,"paused":true,"replacing":[]}',1,NULL,NULL,NULL,NULL,1806484876);
INSERT INTO "games" VALUES('Q9WWN8HH','{"code":"Q9WWN8HH","version":1,"record":"[Edition \"Junior\"]\n[Id \"sozsekltemcypwgscvx6\"]\n[Player1 \"Cy\"]\n[Date \"2026.12.31\"]\n[Size \"7\"]\n[Result \"*\"]\n\n*\n","state":{"seats":["far","ai:1"],"resigned":[],"clock":null,"takeback":null,"rematch":null},"at":1684,"turn_began":1684,"occupants":[{"name":"Cy","holder":"dab53638502b99788c8df8d9e25d9c0612a0130ededca83ff843568451824a47","wins":0,"connected":false,"attended":1669,"unseen":true,"travel":0,"rating":null,"change":null,"greetings":[]},{"name":"","holder":null,"wins":0,"connected":false,"attended":0,"unseen":false,"travel":0,"rating":null,"change":null,"greetings":[]}],"open":false,"next":null,"round":1,"origin":{"tournament":"RVDNVN89"},"rated":false,"aborted":false,"paused":true,"replacing":[]}',1,NULL,NULL,NULL,NULL,1806484876);
INSERT INTO "games" VALUES('WQ7H4NPG','{"code":"WQ7H4NPG","version":4,"record":"[TimeControl \"180+2\"]\n[Id \"qdf4pzot9g9yrqk5aoor\"]\n[Player1 \"Ana\"]\n[Player2 \"Happy Ferret 27\"]\n[Date \"2026.12.31\"]\n[Result \"1-0\"]\n[Termination \"resign\"]\n\n1. e2 e8 1-0\n","state":{"seats":["far","far"],"resigned":[2],"clock":{"base":180.0,"increment":2.0,"left":[179987,181992],"past":[null,[180000,180000],[180000,181992],[179987,181992]],"stopped":false},"takeback":null,"rematch":null},"at":3243,"turn_began":3230,"occupants":[{"name":"Ana","holder":"tg7o7d63gjk7875ertzv","wins":0,"connected":false,"attended":4209,"unseen":false,"travel":0,"rating":1500,"change":162,"greetings":[]},{"name":"Happy Ferret 27","holder":"t71dktef4yd05sdsjkxq","wins":0,"connected":false,"attended":1699,"unseen":false,"travel":0,"rating":1500,"change":-162,"greetings":[]}],"open":false,"next":null,"round":1,"origin":"pairing","rated":true,"aborted":false,"paused":false,"replacing":[]}',0,NULL,NULL,NULL,NULL,1801300877);
CREATE TABLE players (id TEXT NOT NULL PRIMARY KEY, state TEXT NOT NULL, ranking BIGINT, expires BIGINT, search TEXT NOT NULL);
INSERT INTO "players" VALUES('tg7o7d63gjk7875ertzv','{"id":"tg7o7d63gjk7875ertzv","name":"Ana","nickname":"Happy Gecko 92","shows_name":true,"barred":false,"rating":{"rating":1662.310895033017,"deviation":290.3189620179176,"volatility":0.059999675372348536},"rated":1,"finished":2}',NULL,NULL,'tg7o7d63gjk7875ertzv
ana
happy gecko 92');
INSERT INTO "players" VALUES('t71dktef4yd05sdsjkxq','{"id":"t71dktef4yd05sdsjkxq","name":"미나","nickname":"Happy Ferret 27","shows_name":false,"barred":false,"rating":{"rating":1337.689104966983,"deviation":290.3189620179176,"volatility":0.059999675372348536},"rated":1,"finished":3}',NULL,NULL,'t71dktef4yd05sdsjkxq
미나
happy ferret 27');
CREATE TABLE presence (holder TEXT NOT NULL, game TEXT NOT NULL, server TEXT NOT NULL, PRIMARY KEY (holder, game, server));
CREATE TABLE results (code TEXT NOT NULL PRIMARY KEY, record TEXT NOT NULL);
INSERT INTO "results" VALUES('QRCHHKKZ','[Id "8x1qgw3elpiondb0xaxk"]
[Date "2026.12.31"]
[Size "3"]
[Fences "1"]
[Result "0-1"]
[Termination "goal"]

1. b2 b1 0-1
');
INSERT INTO "results" VALUES('KTZWJVNQ','[Edition "Junior"]
[Id "rysfj55yoeptr8q6de47"]
[Date "2026.12.31"]
[Size "7"]
[Result "1-0"]
[Termination "adjudication"]

1-0
');
INSERT INTO "results" VALUES('WQ7H4NPG','[TimeControl "180+2"]
[Id "qdf4pzot9g9yrqk5aoor"]
[Date "2026.12.31"]
[Result "1-0"]
[Termination "resign"]

1. e2 e8 1-0
');
CREATE TABLE seats (code TEXT NOT NULL, holder TEXT NOT NULL, current BIGINT NOT NULL, PRIMARY KEY (code, holder));
INSERT INTO "seats" VALUES('QRCHHKKZ','tg7o7d63gjk7875ertzv',0);
INSERT INTO "seats" VALUES('QRCHHKKZ','t71dktef4yd05sdsjkxq',0);
INSERT INTO "seats" VALUES('323MDJMV','tg7o7d63gjk7875ertzv',1);
INSERT INTO "seats" VALUES('KTZWJVNQ','t71dktef4yd05sdsjkxq',0);
INSERT INTO "seats" VALUES('KTZWJVNQ','dab53638502b99788c8df8d9e25d9c0612a0130ededca83ff843568451824a47',0);
INSERT INTO "seats" VALUES('XWJSC9D7','tg7o7d63gjk7875ertzv',0);
INSERT INTO "seats" VALUES('8CQXFX9C','tg7o7d63gjk7875ertzv',1);
INSERT INTO "seats" VALUES('8CQXFX9C','t71dktef4yd05sdsjkxq',1);
INSERT INTO "seats" VALUES('Q9WWN8HH','dab53638502b99788c8df8d9e25d9c0612a0130ededca83ff843568451824a47',1);
INSERT INTO "seats" VALUES('WQ7H4NPG','tg7o7d63gjk7875ertzv',0);
INSERT INTO "seats" VALUES('WQ7H4NPG','t71dktef4yd05sdsjkxq',0);
CREATE TABLE seeks (
    player TEXT NOT NULL PRIMARY KEY,
    clock TEXT NOT NULL,
    edition TEXT NOT NULL,
    rating BIGINT NOT NULL,
    since BIGINT NOT NULL,
    asked BIGINT NOT NULL,
    game TEXT
);
INSERT INTO "seeks" VALUES('tg7o7d63gjk7875ertzv','3+2','classic',1500,1693,1693,'WQ7H4NPG');
INSERT INTO "seeks" VALUES('t71dktef4yd05sdsjkxq','3+2','classic',1500,1699,1699,'WQ7H4NPG');
CREATE TABLE settings (name TEXT NOT NULL PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE tournaments (
    code TEXT NOT NULL PRIMARY KEY,
    state TEXT NOT NULL,
    name TEXT NOT NULL,
    status TEXT NOT NULL,
    made BIGINT NOT NULL,
    expires BIGINT
);
INSERT INTO "tournaments" VALUES('RVDNVN89','{"code":"RVDNVN89","name":"4B","made":1798708876,"format":"all-play-all","setup":{"players":null,"size":null,"fences":null,"edition":"junior","clock":null,"open":null,"seats":null,"position":null},"host":"deb0e38ced1e41de6f92e70e80c418d2d356afaaa99e26f5939dbc7d3ef4772a","entrants":[{"id":1,"name":"Ana","holder":"tg7o7d63gjk7875ertzv","withdrawn":false,"free":false},{"id":2,"name":"미나","holder":"t71dktef4yd05sdsjkxq","withdrawn":false,"free":false},{"id":3,"name":"Cy","holder":"dab53638502b99788c8df8d9e25d9c0612a0130ededca83ff843568451824a47","withdrawn":false,"free":false}],"last_id":3,"rounds":[{"games":[{"code":"KTZWJVNQ","players":[2,3],"points":[2,0]}],"bye":1,"practice":"XWJSC9D7"},{"games":[{"code":"8CQXFX9C","players":[1,2],"points":null}],"bye":3,"practice":"Q9WWN8HH"}],"paused":true,"finished":false}','4B','"playing"',1798708876,NULL);
CREATE TABLE uptime (server TEXT NOT NULL PRIMARY KEY, milliseconds BIGINT NOT NULL);
INSERT INTO "uptime" VALUES('3en3qruadiewm1a1h11f',3336);
CREATE INDEX games_in_play ON games (playing) WHERE playing = 1;
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_by_computer ON games (computer) WHERE computer IS NOT NULL;
CREATE INDEX games_by_listed ON games (listed) WHERE listed IS NOT NULL;
CREATE INDEX games_by_expires ON games (expires);
CREATE INDEX seats_by_holder ON seats (holder, current);
CREATE INDEX finishers_by_holder ON finishers (holder, number);
CREATE INDEX players_by_ranking ON players (ranking) WHERE ranking IS NOT NULL;
CREATE INDEX players_by_expires ON players (expires) WHERE expires IS NOT NULL;
CREATE INDEX devices_by_player ON devices (player);
CREATE INDEX codes_by_player ON codes (player);
CREATE INDEX seeks_waiting ON seeks (clock, edition, rating) WHERE game IS NULL;
CREATE INDEX avoided_by_rival ON avoided (rival);
CREATE INDEX tournaments_by_expires ON tournaments (expires) WHERE expires IS NOT NULL;
CREATE INDEX entrants_by_holder ON entrants (holder);
CREATE INDEX presence_by_server ON presence (server);
COMMIT;
