-- Version 3 of the database, for SQLite and PostgreSQL alike. A later version changes it by a step in migrations.rs.
-- A `state` is JSON. `expires` is a Unix time. A `holder` is a player's id, or the hash of a guest's token.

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
CREATE INDEX games_in_play ON games (playing) WHERE playing = 1;
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_by_computer ON games (computer) WHERE computer IS NOT NULL;
CREATE INDEX games_by_listed ON games (listed) WHERE listed IS NOT NULL;
CREATE INDEX games_by_expires ON games (expires);

-- `current` is 1 while the game is unfinished, or its rematch awaits this holder.
CREATE TABLE seats (code TEXT NOT NULL, holder TEXT NOT NULL, current BIGINT NOT NULL, PRIMARY KEY (code, holder));
CREATE INDEX seats_by_holder ON seats (holder, current);

-- These two outlive the game. The record has no names, so that erasing a player only deletes rows.
CREATE TABLE results (code TEXT NOT NULL PRIMARY KEY, record TEXT NOT NULL);
CREATE TABLE finishers (
    code TEXT NOT NULL,
    seat BIGINT NOT NULL,
    holder TEXT,
    number BIGINT,        -- its place among a player's finished games
    name TEXT NOT NULL,
    level BIGINT,         -- a computer's
    PRIMARY KEY (code, seat)
);
CREATE INDEX finishers_by_holder ON finishers (holder, number);

-- `ranking` is the rating of a player who belongs in the list of the best. `search` has their names in lower case.
CREATE TABLE players (id TEXT NOT NULL PRIMARY KEY, state TEXT NOT NULL, ranking BIGINT, expires BIGINT, search TEXT NOT NULL);
CREATE INDEX players_by_ranking ON players (ranking) WHERE ranking IS NOT NULL;
CREATE INDEX players_by_expires ON players (expires) WHERE expires IS NOT NULL;

CREATE TABLE devices (
    hash TEXT NOT NULL PRIMARY KEY,
    id TEXT NOT NULL,
    player TEXT NOT NULL,
    name TEXT NOT NULL,
    added BIGINT NOT NULL
);
CREATE INDEX devices_by_player ON devices (player);

-- A recovery code does not expire.
CREATE TABLE codes (hash TEXT NOT NULL PRIMARY KEY, player TEXT NOT NULL, expires BIGINT);
CREATE INDEX codes_by_player ON codes (player);

-- `since` and `asked` are uptimes. `game` is set once the player is paired.
CREATE TABLE seeks (
    player TEXT NOT NULL PRIMARY KEY,
    clock TEXT NOT NULL,
    edition TEXT NOT NULL,
    rating BIGINT NOT NULL,
    since BIGINT NOT NULL,
    asked BIGINT NOT NULL,
    game TEXT
);
CREATE INDEX seeks_waiting ON seeks (clock, edition, rating) WHERE game IS NULL;

CREATE TABLE avoided (player TEXT NOT NULL, rival TEXT NOT NULL, PRIMARY KEY (player, rival));
CREATE INDEX avoided_by_rival ON avoided (rival);

CREATE TABLE tournaments (
    code TEXT NOT NULL PRIMARY KEY,
    state TEXT NOT NULL,
    name TEXT NOT NULL,
    status TEXT NOT NULL,
    made BIGINT NOT NULL,
    expires BIGINT
);
CREATE INDEX tournaments_by_expires ON tournaments (expires) WHERE expires IS NOT NULL;

-- `place` is a player's id in the tournament, or 0 for its host.
CREATE TABLE entrants (code TEXT NOT NULL, place BIGINT NOT NULL, holder TEXT NOT NULL, PRIMARY KEY (code, place));
CREATE INDEX entrants_by_holder ON entrants (holder);

-- Who has a socket open on which server: on a game, or with '' on all their games.
CREATE TABLE presence (holder TEXT NOT NULL, game TEXT NOT NULL, server TEXT NOT NULL, PRIMARY KEY (holder, game, server));
CREATE INDEX presence_by_server ON presence (server);

-- The time on which clocks run, as each server last knew it.
CREATE TABLE uptime (server TEXT NOT NULL PRIMARY KEY, milliseconds BIGINT NOT NULL);

CREATE TABLE settings (name TEXT NOT NULL PRIMARY KEY, value TEXT NOT NULL);
