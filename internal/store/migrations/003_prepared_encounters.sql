-- +goose Up
CREATE TABLE encounters (
    id         INTEGER PRIMARY KEY, -- from campaign.last_id
    place      INTEGER NOT NULL,    -- in the one list of them all, in which each group's stand together
    group_name TEXT NOT NULL,
    file_name  TEXT NOT NULL,
    text       TEXT NOT NULL,
    started    INTEGER NOT NULL     -- Unix time, or 0 if no fight has come of it
) STRICT;
