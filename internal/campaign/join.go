package campaign

import (
	"fray/internal/store"
	"slices"
	"strings"
)

// maxAsking is how many may wait for the GM's word at once.
const maxAsking = 30

// Join makes a seat. A request with the key of an earlier one gets the same seat.
func (c *Campaign) Join(claim Claim, request string) (*store.Seat, error) {
	return c.join(claim, request, false)
}

// Ask is Join for a player who will wait for the GM's word if a character is another seat's, as after a phone has forgotten its own.
func (c *Campaign) Ask(claim Claim, request string) (*store.Seat, error) {
	return c.join(claim, request, true)
}

// join knows a phone again by its key, or by the token that it had. One that was revoked can only ask.
func (c *Campaign) join(claim Claim, request string, mayAsk bool) (seat *store.Seat, err error) {
	offered := c.offered()
	err = c.write(func(_ *store.Tx, r *store.Roster) error {
		i := slices.IndexFunc(r.Seats, func(s *store.Seat) bool { return same(s.Request, request) || same(s.Token, request) })
		switch {
		case i >= 0 && r.Seats[i].Standing == store.Seated:
			seat = r.Seats[i]
			return nil
		case i >= 0:
			seat = new(*r.Seats[i])
			r.Seats[i] = seat
		case len(r.Seats) >= MaxSeats && !forgetRevoked(r):
			return refuse(ErrConflict, "all %d seats are taken; ask the GM to free one", MaxSeats)
		default:
			seat = &store.Seat{ID: r.NewID(), Characters: []string{}, Token: newToken(), Request: request}
			r.Seats = append(r.Seats, seat)
		}
		switch {
		case seat.Standing == store.Revoked || seat.Standing == store.AskingBack:
			seat.Standing = store.AskingBack
		case mayAsk && slices.ContainsFunc(claim.Characters, func(name string) bool { return holder(r, strings.TrimSpace(name)) >= 0 }):
			seat.Standing = store.Asking
		default:
			seat.Standing = store.Seated
		}
		if len(seatsThatAre(r, store.Asking, store.AskingBack)) > maxAsking {
			return refuse(ErrConflict, "%d are waiting for the GM already; ask them to answer those first", maxAsking)
		}
		return claim.settle(r, seat, offered, false)
	})
	return seat, err
}

func seatsThatAre(r *store.Roster, standings ...store.SeatStanding) []*store.Seat {
	return slices.DeleteFunc(slices.Clone(r.Seats), func(s *store.Seat) bool { return !slices.Contains(standings, s.Standing) })
}

// forgetRevoked makes room by dropping the oldest revoked seat, and reports whether there was one.
func forgetRevoked(r *store.Roster) bool {
	i := slices.IndexFunc(r.Seats, func(s *store.Seat) bool { return s.Standing == store.Revoked })
	if i >= 0 {
		r.Seats = slices.Delete(r.Seats, i, i+1)
	}
	return i >= 0
}

// Admit seats one who is asking, or was revoked, with the characters that it names. A seat that this leaves with none,
// and that no phone has open, is the one that was lost, and is dropped.
func (c *Campaign) Admit(id int64) (seat *store.Seat, err error) {
	online := c.attendance()
	err = c.changeSeat(Caller{Role: GM}, id, func(r *store.Roster, i int) error {
		before := slices.Clone(r.Seats)
		seat = new(*r.Seats[i])
		r.Seats[i], seat.Standing = seat, store.Seated
		claim := Claim{seat.Name, seat.Characters}
		if before[i].Waits() {
			claim.Characters = seat.Wants
		}
		err := claim.settle(r, seat, seat.Wants, true)
		r.Seats = slices.DeleteFunc(r.Seats, func(s *store.Seat) bool {
			lost := s != seat && s.Standing == store.Seated && len(s.Characters) == 0 && online[s.ID] == 0 && !slices.Contains(before, s)
			seat.Rolled = seat.Rolled || lost && s.Rolled
			return lost
		})
		return err
	})
	return seat, err
}
