package panel

import (
	"fuser2/app/internal/job"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
)

// inquiry is a task whose answer depends on a question alone, and is asked for once.
type inquiry[Q comparable] struct {
	widget.Task
	asked Q
	news  *job.News // nil until the answer to asked has come
}

func (i *inquiry[Q]) ask(question Q, kind job.Kind, s view.Scene) {
	if i.asked != question {
		i.asked, i.news = question, nil
		i.Start(job.Request{Kind: kind, Link: s.Link.Fragment()}, func(news job.News) {
			if news.Done == 1 {
				i.news = &news
			}
		})
	}
}

// answer is nil until that to a question has come.
func (i *inquiry[Q]) answer(question Q) *job.News {
	if i.asked != question {
		return nil
	}
	return i.news
}

// close stops the work. An answer that has come is kept.
func (i *inquiry[Q]) close() {
	i.Abandon()
	if i.news == nil {
		i.asked = *new(Q)
	}
}

// status says why there is no answer yet: the reason that the work stopped, or else that it goes on.
func (i *inquiry[Q]) status(working string) string {
	if i.Stopped != "" {
		return i.Stopped
	}
	return working
}
