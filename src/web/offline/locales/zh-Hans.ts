export default {
  oneDevice: '同机轮流',
  place: {
    title: '挑战电脑或同机轮流的对局',
    device: '在本设备上',
    server: '在服务器上',
    hints: {
      device: '新对局无需联网，只保存在这个浏览器里。',
      server: '新对局需要联网，可以在电视或其他设备上继续。',
    },
  },
  app: {
    install: '安装 Parlour',
    byMenu: '如需安装，请在浏览器菜单中找“安装”或“添加到主屏幕”。',
    saving: { title: '正在打包游戏…', about: '稍等片刻，没有网络也能玩。' },
    ready: { title: '可以离线玩了', about: '所有游戏都已保存到本设备。' },
    failed: { title: '还不能离线玩', about: '浏览器没能保存 Parlour，请重新加载再试。' },
    insecure: {
      title: '安装需要 HTTPS 或 localhost',
      about: '在这个地址无法保存 Parlour 供离线使用，其他功能一切正常。',
    },
  },
  problems: {
    'workshop-offline': '工作坊需要连上服务器。请联网后再试一次。',
    'friends-need-network': '邀请朋友需要服务器，但目前连不上。请检查网络，或改用同机轮流。',
    'no-such-table-here': '这场对局保存在开局时的浏览器里，请在那里打开。',
    'weights-missing': '这个电脑对手第一次上场需要联网。恢复连接之前，由“普通”电脑代打。',
    'coach-missing': '教练第一次使用需要联网，之后离线也能用。',
    'bad-name': '这个名字不能用，请换一个。',
    'storage-full': '设备空间不足，无法保存对局。请清理一些空间后重试。',
    'storage-blocked': '浏览器不允许 Parlour 保存对局。请允许此地址保存网站数据后重试。',
    'storage-newer': '这些对局是由新版 Parlour 保存的。请关闭其他标签页后重新加载。',
  },
};
