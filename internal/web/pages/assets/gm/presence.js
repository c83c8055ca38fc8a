// Who is at the table tonight.

import {call} from '../lib/api.js';
import {chip, chipRow} from '../lib/controls.js';
import {reporting} from '../lib/toast.js';
import {characters} from './catalogue.js';

export const setPresent = reporting(async (character, present) => {
  character.present = present;
  await call('PUT', `/characters/${character.id}/present`, {present}).catch(error => {
    character.present = !present;
    throw error;
  });
});

export const presenceChips = () => chipRow('Present', characters().map(character =>
  chip(character.sheet.name, character.present, () => setPresent(character, !character.present), {key: character.id, class: {party: true}})));

/** @param {string} rules @param {any[]} sheets */
export const addCharacters = (rules, sheets) => call('POST', '/characters', {rules, sheets});
