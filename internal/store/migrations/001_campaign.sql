-- A released migration is never edited: add another.

-- +goose Up
CREATE TABLE campaign (
    id           INTEGER PRIMARY KEY CHECK (id = 1),
    revision     INTEGER NOT NULL DEFAULT 0, -- counts changes to anything but fights
    last_id      INTEGER NOT NULL DEFAULT 0, -- of a character, creature or seat
    followed     INTEGER NOT NULL DEFAULT 0, -- the fight that the phones follow, or 0
    show_numbers INTEGER NOT NULL DEFAULT 0,
    show_odds    INTEGER NOT NULL DEFAULT 0,
    show_advice  INTEGER NOT NULL DEFAULT 0,
    gm_token     TEXT NOT NULL DEFAULT '',
    join_token   TEXT NOT NULL DEFAULT '',
    screen_token TEXT NOT NULL DEFAULT ''
) STRICT;
INSERT INTO campaign (id) VALUES (1);

CREATE TABLE house_rules (
    rules TEXT PRIMARY KEY,
    text  TEXT NOT NULL
) STRICT;

CREATE TABLE characters (
    id      INTEGER PRIMARY KEY,
    rules   TEXT NOT NULL,
    sheet   TEXT NOT NULL,
    present INTEGER NOT NULL,
    since   INTEGER NOT NULL -- fights with a lower id may no longer change it
) STRICT;

CREATE TABLE creatures (
    id    INTEGER PRIMARY KEY,
    rules TEXT NOT NULL,
    sheet TEXT NOT NULL
) STRICT;

CREATE TABLE seats (
    id         INTEGER PRIMARY KEY,
    token      TEXT NOT NULL UNIQUE,
    request    TEXT NOT NULL,
    name       TEXT NOT NULL,
    characters TEXT NOT NULL
) STRICT;

CREATE TABLE fights (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    request TEXT UNIQUE,
    started INTEGER NOT NULL, -- Unix time
    updated INTEGER NOT NULL,
    summary TEXT NOT NULL,
    between_fights INTEGER NOT NULL,
    guests  INTEGER NOT NULL,
    links   TEXT NOT NULL,
    head    TEXT NOT NULL
) STRICT;

CREATE TABLE frames (
    fight INTEGER NOT NULL REFERENCES fights ON DELETE CASCADE,
    n     INTEGER NOT NULL,
    frame TEXT NOT NULL,
    PRIMARY KEY (fight, n)
) STRICT;

CREATE TABLE setups (
    fight INTEGER NOT NULL REFERENCES fights ON DELETE CASCADE,
    key   TEXT NOT NULL,
    setup TEXT NOT NULL,
    PRIMARY KEY (fight, key)
) STRICT;

CREATE TABLE lines (
    fight  INTEGER NOT NULL REFERENCES fights ON DELETE CASCADE,
    n      INTEGER NOT NULL,
    kind   TEXT NOT NULL,
    text   TEXT NOT NULL,
    vague  TEXT NOT NULL,
    secret INTEGER NOT NULL,
    PRIMARY KEY (fight, n)
) STRICT, WITHOUT ROWID;
