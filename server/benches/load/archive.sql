-- GAMES finished games, as a server that has one player so far would come to keep them.
BEGIN IMMEDIATE;
CREATE TEMP TABLE numbers AS
    WITH RECURSIVE counted(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counted WHERE n + 1 < GAMES) SELECT n FROM counted;
CREATE TEMP TABLE own AS SELECT id, state FROM players;
CREATE TEMP TABLE played AS SELECT n, 'B' || replace(replace(printf('%07d', n), '0', 'C'), '1', 'D') AS code FROM numbers;

INSERT INTO players
    SELECT printf('%020d', n), json_set(state, '$.id', printf('%020d', n), '$.rated', 20), 1000 + n * 7919 % 1500, NULL, ''
    FROM numbers, own WHERE n < GAMES / 10;
INSERT INTO results
    SELECT code, '[Result "1-0"] 1. e2 d9 2. e3 d8 3. e4 d7 4. e5 d6 5. e6 d5 6. e7 d4 7. e8 d3 8. e9 1-0' FROM played;
INSERT INTO finishers
    SELECT code, 1, iif(n % (GAMES / 100) = 0, id, printf('%020d', n % (GAMES / 10))), 1 + n, 'Someone', NULL FROM played, own;
INSERT INTO finishers SELECT code, 2, printf('%020d', (n + 1) % (GAMES / 10)), 1 + n, 'Someone', NULL FROM played;
COMMIT;
