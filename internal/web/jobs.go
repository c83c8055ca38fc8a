package web

import (
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"sync"

	"github.com/danielgtaylor/huma/v2"

	"fray/internal/ask"
	"fray/internal/labjob"
	"fray/internal/sheet"
)

// maxJobs is how many jobs are remembered, and so how many may wait.
const maxJobs = 20

// JobStatus is how far a job has got.
type JobStatus string

// The statuses.
const (
	waiting   JobStatus = "waiting"
	running   JobStatus = "running"
	done      JobStatus = "done"
	cancelled JobStatus = "cancelled"
	failed    JobStatus = "failed"
)

// Job is one experiment, as it stands.
type Job struct {
	ID       string    `json:"id"`
	Kind     ask.Kind  `json:"kind" enum:"sim,sweep,balance,tune,day,study,dice,compare"`
	Mix      string    `json:"mix,omitempty" doc:"Names the encounter's rules, unless they are the game as its author plays it."`
	Title    string    `json:"title"`
	Status   JobStatus `json:"status" enum:"waiting,running,done,cancelled,failed"`
	Progress float64   `json:"progress" doc:"From 0 to 1."`
	Verdict  string    `json:"verdict,omitempty" doc:"The answer, in plain sentences."`
	Error    string    `json:"error,omitempty" doc:"Why it failed."`
	Notes    []string  `json:"notes,omitempty" doc:"What was converted, and who was left out."`
	Report   bool      `json:"report" doc:"Its report can be read."`

	Comparison *Comparison `json:"comparison,omitempty" doc:"compare: the figures."`

	subject *sheet.Encounter
	files   []labjob.LabFile
	found   labjob.Findings
	cancel  context.CancelFunc
}

// work is what a job does.
type work func(ctx context.Context, progress func(done, total int)) (findings, error)

// findings are what came of a job.
type findings struct {
	labjob.Findings
	comparison *Comparison
}

// workshop runs jobs one at a time, in order.
type workshop struct {
	mu   sync.Mutex
	jobs []*Job
	// last is closed when the newest job, and so every job, has ended.
	last chan struct{}
}

func (w *workshop) add(job Job, run work) (Job, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.jobs) == maxJobs {
		oldest := slices.IndexFunc(w.jobs, func(j *Job) bool { return j.Status != waiting && j.Status != running })
		if oldest < 0 {
			return Job{}, huma.Error429TooManyRequests(fmt.Sprintf("%d jobs are waiting already; cancel some", maxJobs))
		}
		w.jobs = slices.Delete(w.jobs, oldest, oldest+1)
	}
	var ctx context.Context
	ctx, job.cancel = context.WithCancel(context.Background())
	job.ID, job.Status = rand.Text(), waiting
	before, ended := w.last, make(chan struct{})
	w.jobs, w.last = append(w.jobs, &job), ended
	go func() {
		defer close(ended)
		if before != nil {
			select {
			case <-before:
			case <-ctx.Done():
				w.update(func() { job.Status = cancelled })
				<-before
				return
			}
		}
		w.run(ctx, &job, run)
	}()
	return job, nil
}

func (w *workshop) run(ctx context.Context, job *Job, run work) {
	defer job.cancel()
	defer func() { // a fault in the lab must not take the table down
		if fault := recover(); fault != nil {
			w.update(func() { job.Status, job.Error = failed, fmt.Sprint("fray has a fault here: ", fault) })
		}
	}()
	w.update(func() { job.Status = running })
	found, err := run(ctx, func(done, total int) {
		w.update(func() { job.Progress = min(float64(done)/float64(max(total, 1)), 1) })
	})
	w.update(func() {
		job.Verdict, job.found, job.Comparison, job.Report = found.Verdict, found.Findings, found.comparison, err == nil
		switch {
		case ctx.Err() != nil:
			job.Status = cancelled
		case err != nil:
			job.Status, job.Error = failed, err.Error()
		default:
			job.Status, job.Progress = done, 1
		}
	})
}

func (w *workshop) update(change func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	change()
}

func (w *workshop) list() []Job {
	w.mu.Lock()
	defer w.mu.Unlock()
	list := each(w.jobs, func(job *Job) Job { return *job })
	slices.Reverse(list)
	return list
}

func (w *workshop) find(id string) (Job, error) {
	for _, job := range w.list() {
		if job.ID == id {
			return job, nil
		}
	}
	return Job{}, huma.Error404NotFound("there is no such job; jobs are forgotten when the server stops")
}
