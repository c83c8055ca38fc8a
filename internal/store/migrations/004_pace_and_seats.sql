-- +goose Up
ALTER TABLE campaign ADD COLUMN pace TEXT NOT NULL DEFAULT 'brisk';
ALTER TABLE characters ADD COLUMN orders TEXT NOT NULL DEFAULT 'null'; -- standing orders
ALTER TABLE lines ADD COLUMN extras TEXT NOT NULL DEFAULT '{}';
