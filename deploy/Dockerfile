# `docket serve` for phones and paired machines. From the project's root:
#   docker build -f deploy/Dockerfile -t docket .
FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build

FROM node:22-bookworm-slim
# The build bundles every library, so no node_modules comes along.
COPY --from=build /source/package.json /opt/docket/
COPY --from=build /source/out /opt/docket/out
RUN chmod +x /opt/docket/out/node/cli.js \
  && ln -s /opt/docket/out/node/cli.js /usr/local/bin/docket \
  && install -d -m 700 -o node -g node /data
USER node
ENV DOCKET_HOME=/data
RUN echo '{ "lan": { "enabled": true } }' > /data/config.json
VOLUME /data
EXPOSE 8788
HEALTHCHECK CMD ["docket", "status", "--all"]
CMD ["docket", "serve"]
