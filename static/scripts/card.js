// Takes a card's code out of the address, so that Back cannot sign the next pupil in with it.
history.replaceState(null, "", location.pathname);
