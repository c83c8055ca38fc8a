-- The tables stay as they are, but the JSON in them may now hold what an older fray would misread: more fields in sheets,
-- and fights in format 2. This version number makes that fray refuse the file.

-- +goose Up
SELECT 1;
