-- +goose Up
ALTER TABLE campaign ADD COLUMN address TEXT NOT NULL DEFAULT ''; -- the one that the GM chose for the QR code
