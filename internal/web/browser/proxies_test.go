package browser

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/security"
	"github.com/chromedp/chromedp"

	"fray/internal/web"
)

// publicName is the table's name behind a proxy. The tests' clients take it to be loopback.
const publicName = "table.test"

// proxy is a real program in front of a table.
type proxy struct {
	program, scheme string
	// site is its configuration, written as the manual's recipes are.
	site func(*testing.T) string
}

var (
	caddy = proxy{"caddy", "https", recipe("caddyfile")}
	nginx = proxy{"nginx", "https", recipe("nginx")}
	// bareNginx rewrites Host, and passes on any X-Forwarded-For that it is sent.
	bareNginx = plainNginx("")
	// bufferingNginx holds the event stream back, whatever fray asks.
	bufferingNginx = plainNginx("proxy_ignore_headers X-Accel-Buffering;")
)

func plainNginx(more string) proxy {
	return proxy{"nginx", "http", func(*testing.T) string {
		return "server { listen 443; location / { proxy_pass http://127.0.0.1:7420; " + more + " } }"
	}}
}

// recipe reads the manual's block of code in a language.
func recipe(language string) func(*testing.T) string {
	return func(t *testing.T) string {
		page, err := os.ReadFile("../../../docs/remote.md")
		must(t, err)
		_, rest, found := strings.Cut(string(page), "```"+language+"\n")
		if !found {
			t.Fatalf("the manual has no recipe for %s", language)
		}
		block, _, _ := strings.Cut(rest, "```")
		return block
	}
}

// These keep each program to loopback and to its own folder. Caddy signs its own certificate, and installs it nowhere.
const (
	caddyFrame = `{
	admin off
	local_certs
	skip_install_trust
	auto_https disable_redirects
	default_bind 127.0.0.1
	servers {
		protocols h1 h2
	}
}
%s`
	nginxFrame = `daemon off; master_process off; pid pid; events {}
http {
	access_log off;
	client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
	%s
}`
)

// remoteTable is a table behind a proxy.
type remoteTable struct {
	*table
	url, port string
}

func behind(t *testing.T, p proxy) remoteTable {
	path := need(t, p.program)
	port, release := reserve(t)
	url := p.scheme + "://" + publicName + ":" + port
	tb := remoteTable{newTableWith(t, web.Config{Public: web.Origin(url)}), url, port}

	var cmd *exec.Cmd
	site := strings.ReplaceAll(p.site(t), "127.0.0.1:7420", tb.addr)
	if p.program == "caddy" {
		site = strings.ReplaceAll(site, "table.example.com", publicName+":"+port)
		cmd = exec.Command(path, "run", "--config", tb.file("Caddyfile", fmt.Sprintf(caddyFrame, site)))
	} else {
		site = strings.NewReplacer("listen 443", "listen 127.0.0.1:"+port, "/etc/letsencrypt/live/table.example.com", certificate(t), "table.example.com", publicName).Replace(site)
		cmd = exec.Command(path, "-e", "stderr", "-p", t.TempDir(), "-c", tb.file("nginx.conf", fmt.Sprintf(nginxFrame, site)))
	}
	release()
	launch(t, cmd)
	eventually(t, func() error { _, err := tb.get("127.0.0.1", "/join", ""); return err })
	return tb
}

// certificate writes Go's own test certificate as certbot would, and returns its folder.
func certificate(t *testing.T) string {
	server := httptest.NewTLSServer(nil)
	server.Close()
	key, err := x509.MarshalPKCS8PrivateKey(server.TLS.Certificates[0].PrivateKey)
	must(t, err)
	dir := t.TempDir()
	for name, block := range map[string]*pem.Block{"fullchain.pem": {Type: "CERTIFICATE", Bytes: server.Certificate().Raw}, "privkey.pem": {Type: "PRIVATE KEY", Bytes: key}} {
		must(t, os.WriteFile(filepath.Join(dir, name), pem.EncodeToMemory(block), 0o600))
	}
	return dir
}

// get asks for a path, from one of loopback's addresses and claiming to be from another.
func (tb remoteTable) get(from, path, claimed string) (status int, err error) {
	transport := &http.Transport{
		DisableKeepAlives: true, TLSClientConfig: &tls.Config{InsecureSkipVerify: true},
		DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
			return (&net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(from)}}).DialContext(ctx, network, "127.0.0.1:"+tb.port)
		},
	}
	r, err := http.NewRequestWithContext(tb.t.Context(), http.MethodGet, tb.url+path, nil)
	if err != nil {
		return 0, err
	}
	r.Header.Set("X-Forwarded-For", claimed)
	response, err := transport.RoundTrip(r)
	if err != nil {
		return 0, err
	}
	return response.StatusCode, response.Body.Close()
}

// open follows a link in a browser that accepts the proxy's certificate.
func (tb remoteTable) open(name, link string, on device) *tab {
	b := openTab(tb.t, name, "about:blank", on)
	_, err := chromedp.Call(b.ctx, security.SetIgnoreCertificateErrors, security.SetIgnoreCertificateErrorsParams{Ignore: true})
	must(tb.t, err)
	b.do(chromedp.Navigate(link))
	return b
}
